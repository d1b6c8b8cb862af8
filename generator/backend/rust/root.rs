//! `lib.rs`, and the two private modules beside it.

use std::collections::BTreeSet;

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};

use super::features::{Features, Unit};
use super::items::{has_args, required_setters};
use super::parts::{Part, Parts};
use super::source::{Source, ident};
use super::tree::Module;
use super::{Crate, docs, names};
use crate::ir::{Function, Item, Package, Parameterization, Property};

/// Of an SDK that is one crate.
pub fn whole(krate: &Crate, root: &Module, features: &Features) -> Source {
    let mut out = documented(krate);
    attributes(krate, &krate.items, &mut out);
    root.write_children(|name| Some(gate(features, name)), &mut out);
    root.write_files(&mut out);
    out.push(quote!(
        pub use provgen_runtime;
    ));
    out.push(quote! {
        #[comment = " Which of these are used depends on the features."]
        #[allow(dead_code)]
        mod _required;
        #[allow(dead_code)]
        mod _package;
        #[allow(unused_imports)]
        use self::_package::PACKAGE;
    });
    out
}

/// Of an SDK that only exports its parts.
pub fn facade<'a>(krate: &Crate, features: &Features<'a>, parts: &Parts<'a>) -> Source {
    let export = |module| {
        let part = ident(&parts.holding(Some(module)).crate_ident());
        let (gate, module) = (gate(features, module), ident(module));
        quote!(#gate pub use ::#part::#module;)
    };
    let is_apart = |module: &&'a str| !parts.holding(Some(module)).is_root();
    let root = ident(&parts.holding(None).crate_ident());
    let mut out = documented(krate);
    attributes(krate, &[], &mut out);
    out.push(quote!(pub use ::#root::*;));
    out.push(
        features
            .tops()
            .flatten()
            .filter(is_apart)
            .map(export)
            .collect(),
    );
    out.push(quote!(
        pub use provgen_runtime;
    ));
    out
}

/// Imports what the part needs of the others, so that `crate::` paths are those of the whole SDK.
pub fn part<'a>(krate: &Crate, root: &'a Module, part: &Part<'a>, parts: &Parts<'a>) -> Source {
    let sdk = names::crate_name(&krate.ir[krate.id]);
    let mut out = Source::new();
    out.push(docs::inner_comment(&[&format!(
        "A part of `{sdk}`. Depend on that crate."
    )]));
    attributes(krate, &part.items, &mut out);
    let is_held = |name: &str| part.tops.contains(&names::top(name));
    root.write_children(|name| is_held(name).then(TokenStream::new), &mut out);
    let descriptor = if part.is_root() {
        root.write_files(&mut out);
        quote!(
            #[doc(hidden)]
            pub mod _package;
        )
    } else {
        let import = |&(package, top): &Unit<'a>| {
            let other = (package == krate.id).then(|| ident(&parts.holding(top).crate_ident()))?;
            let name = top.map_or(quote!(*), |module| ident(module).into_token_stream());
            Some(quote!(#[allow(unused_imports)] use ::#other::#name;))
        };
        part.needs.iter().filter_map(import).collect()
    };
    out.push(quote! {
        #descriptor
        #[allow(unused_imports)]
        use self::_package::PACKAGE;
        #[allow(dead_code)]
        mod _required;
    });
    out
}

fn gate(features: &Features, module: &str) -> TokenStream {
    let feature = features.gate(module).into_iter();
    quote!(#(#[cfg(feature = #feature)])*)
}

fn documented(krate: &Crate) -> Source {
    let package = &krate.ir[krate.id];
    let description = package.description.as_deref().map(docs::markdown);
    let summary = format!("The `{}` package, for Pulumi programs.", package.name);
    let mut out = Source::new();
    out.push(docs::inner_comment(&[
        &summary,
        &description.unwrap_or_default(),
    ]));
    out
}

fn attributes(krate: &Crate, items: &[Item], out: &mut Source) {
    out.push(quote! {
        #![comment = " A deprecation warns the program that uses the item, not the SDK that declares it."]
        #![allow(deprecated)]
        #![comment = " These judge names, values and prose, which are the schema's."]
        #![allow(
            nonstandard_style,
            rustdoc::bare_urls,
            clippy::approx_constant,
            clippy::disallowed_names,
            clippy::doc_lazy_continuation,
            clippy::doc_nested_refdefs,
            clippy::doc_overindented_list_items,
            clippy::enum_variant_names,
            clippy::large_enum_variant,
            clippy::len_without_is_empty,
            clippy::module_inception,
            clippy::new_without_default,
            clippy::self_named_constructors,
            clippy::should_implement_trait,
            clippy::too_many_arguments,
            clippy::type_complexity,
            clippy::wrong_self_convention
        )]
    });
    let limits = items.iter().filter_map(|item| match item {
        Item::Object(id) => krate.layout.recursion_limit(*id),
        _ => None,
    });
    if let Some(limit) = limits.max().map(|limit| limit.to_string()) {
        out.push(quote!(#![recursion_limit = #limit]));
    }
}

/// `_package.rs`. In `lib.rs`, a resource named `Some` or `None` would hide the prelude's.
pub fn descriptor(package: &Package) -> Source {
    let name = &package.name;
    let version = option(
        package
            .version
            .as_ref()
            .map(|version| Literal::string(&version.to_string())),
    );
    let download_url = option(package.plugin_download_url.as_ref());
    let parameterization = option(package.parameterization.as_ref().map(base));
    let extension = option(package.extension.as_ref().map(base));
    let mut out = Source::new();
    out.push(quote! {
        pub static PACKAGE: provgen_runtime::sdk::Package = provgen_runtime::sdk::Package {
            name: #name,
            version: #version,
            download_url: #download_url,
            parameterization: #parameterization,
            extension: #extension,
        };
    });
    out
}

fn base(
    Parameterization {
        base: plugin,
        parameter,
    }: &Parameterization,
) -> TokenStream {
    let (name, version) = (&plugin.name, plugin.version.to_string());
    let inner = option(plugin.parameterization.as_deref().map(base));
    let parameter = Literal::byte_string(parameter);
    quote! {
        &provgen_runtime::sdk::Parameterization {
            base_name: #name,
            base_version: #version,
            base_parameterization: #inner,
            parameter: #parameter,
        }
    }
}

fn option(value: Option<impl quote::ToTokens>) -> TokenStream {
    value.map_or(quote!(None), |value| quote!(Some(#value)))
}

/// `_required.rs`: the compile error for each name that some args type requires.
pub fn required(krate: &Crate, items: &[Item]) -> Source {
    let ir = krate.ir;
    fn args_of(function: &Function) -> &[Property] {
        if function.is_positional {
            &[]
        } else {
            function.parameters()
        }
    }
    let mut setters = BTreeSet::new();
    for &item in items {
        match item {
            Item::Resource(id) => {
                let methods = ir[id]
                    .methods
                    .iter()
                    .map(|method| args_of(&ir[method.function]));
                setters.extend(
                    methods
                        .chain([&ir[id].inputs[..]])
                        .flat_map(required_setters),
                );
            }
            Item::Function(id) => setters.extend(required_setters(args_of(&ir[id]))),
            Item::Object(id) if has_args(ir[id].usage) => {
                setters.extend(required_setters(krate.properties(id)));
            }
            Item::Object(_) | Item::Enum(_) => {}
        }
    }
    let modules = setters.iter().map(|setter| {
        let message = format!("missing required property `{setter}`");
        let (name, label) = (ident(setter), format!("set it with `.{setter}(..)`"));
        quote!(::provgen_runtime::sdk::require!(#name, #message, #label);)
    });
    let mut out = Source::new();
    out.push(docs::inner_comment(&[
        "The compile errors for required properties that are not set.",
    ]));
    out.push(modules.collect());
    out
}
