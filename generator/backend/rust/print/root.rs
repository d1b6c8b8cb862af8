//! `lib.rs` and `mod.rs`, and the two private modules beside `lib.rs`.

use std::collections::BTreeSet;

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};

use super::fill::Fill;
use super::place::Place;
use super::source::{Source, ident};
use super::stencil::CodeShape;
use super::{docs, stand_ins};
use crate::backend::rust::model::{
    Body, Child, Crate, Export, Import, Index, Module, ONLY_CHOSEN, Private, Root,
};
use crate::dependents::MANAGED;
use crate::ir::{Package, Parameterization};

pub fn lib(krate: &Crate) -> Source {
    let mut out = Source::new();
    out.push(docs::inner(&krate.docs));
    lints(&mut out);
    let runtime = quote!(
        pub use provgen_runtime;
    );
    match &krate.root {
        Root::Whole(whole) => {
            body(whole, &mut out);
            out.push(runtime);
            out.push(quote! {
                #[comment = " Which of these are used depends on the features."]
                #[allow(dead_code)]
                mod _required;
                #[allow(dead_code)]
                mod _package;
                #[allow(unused_imports)]
                use self::_package::PACKAGE;
            });
        }
        Root::Facade {
            roots,
            modules,
            joins_types,
            has_groups,
        } => {
            // A bundle is empty if none of its groups is on.
            let lenient = (roots.len() > 1).then(|| quote!(#[allow(unused_imports)]));
            let roots = roots.iter().map(|krate| ident(krate));
            out.push(quote!(#(#lenient pub use ::#roots::*;)*));
            out.push(
                joins_types
                    .then(|| {
                        quote!(
                            pub mod types;
                        )
                    })
                    .into_iter()
                    .collect(),
            );
            out.push(modules.iter().map(export).collect());
            out.push(for_editor(modules));
            if *has_groups {
                out.push(stand_ins::in_root());
            }
            out.push(runtime);
        }
        Root::Core(root) => {
            let descriptor = quote!(
                #[doc(hidden)]
                pub mod _package;
            );
            part(root, descriptor, &mut out);
        }
        Root::Part(other, imports) => part(other, imports.iter().map(import).collect(), &mut out),
    }
    out
}

pub fn module(module: &Module) -> Source {
    let mut out = Source::new();
    out.push(docs::inner(&module.docs));
    let imports = module.imports.iter().map(|krate| ident(krate));
    out.push(quote!(#(#[allow(unused_imports)] pub(crate) use ::#imports::types::*;)*));
    let exports = module.exports.iter().map(|krate| ident(krate));
    out.push(quote!(#(#[allow(unused_imports)] pub use ::#exports::types::*;)*));
    if !module.exports.is_empty() {
        out.push(stand_ins::in_types());
    }
    index(&module.index, &mut out);
    out
}

/// `preamble` brings `_package` into scope.
fn part(part: &Body, preamble: TokenStream, out: &mut Source) {
    body(part, out);
    let gate = (!part.groups.is_empty()).then(|| gate(&part.groups));
    out.push(quote! {
        #preamble
        #[allow(unused_imports)]
        use self::_package::PACKAGE;
        #gate
        #[allow(dead_code)]
        mod _required;
    });
}

pub fn body(body: &Body, out: &mut Source) {
    let limit = Fill::string(&body.recursion_limit.to_string());
    out.stamp([&limit], |[limit]| quote!(#![recursion_limit = #limit]));
    index(&body.index, out);
}

fn index(index: &Index, out: &mut Source) {
    out.push(index.children.iter().map(child).collect());
    each_file(&index.files, |[name]| quote!(mod #name;), out);
    each_file(&index.files, |[name]| quote!(pub use self::#name::*;), out);
}

/// Adds a paragraph with an item of this shape for each file, under the gate of the file's group.
fn each_file(files: &[Private], shape: CodeShape<1>, out: &mut Source) {
    if files.is_empty() {
        return;
    }
    let mut items = out.paragraph();
    for file in files {
        if let Some(group) = &file.group {
            items.stamp(Place::ItemAttributes, [&Fill::string(group)], |group| {
                gate(&group)
            });
        }
        items.stamp(Place::Items, [&Fill::name(&file.name)], shape);
    }
}

/// For what any of these groups needs.
fn gate(groups: &[impl ToTokens]) -> TokenStream {
    let editor = editor();
    quote!(#[cfg(any(#(feature = #groups,)* not(feature = #ONLY_CHOSEN), #editor))])
}

/// The condition under which the editor is shown what is off. Whoever chooses features by hand may
/// do so to spare the editor, so that is only while provgen chooses them.
fn editor() -> TokenStream {
    quote!(all(rust_analyzer, feature = #MANAGED))
}

/// Shows the editor the modules that are off. With a gate of its own, each module's export keeps
/// the simple gate for which rustc's message names the feature.
fn for_editor(modules: &[Export]) -> TokenStream {
    let optional = modules.iter().filter(|export| export.gate.is_some());
    let parts = BTreeSet::from_iter(optional.map(|export| ident(&export.krate)));
    let editor = editor();
    quote!(#(#[cfg(#editor)] pub use ::#parts::*;)*)
}

fn child(child: &Child) -> TokenStream {
    let Child {
        name,
        folder,
        gate,
        is_shown_to_editor,
    } = child;
    let (name, editor) = (ident(name), editor());
    let gate = gate.as_ref().map(|gate| match is_shown_to_editor {
        true => quote!(#[cfg(any(feature = #gate, #editor))]),
        false => quote!(#[cfg(feature = #gate)]),
    });
    let path = folder.iter().map(|folder| format!("{folder}/mod.rs"));
    quote!(#gate #(#[path = #path])* pub mod #name;)
}

fn export(
    Export {
        krate,
        module,
        gate,
    }: &Export,
) -> TokenStream {
    let (krate, module, gate) = (ident(krate), ident(module), gate.iter());
    quote!(#(#[cfg(feature = #gate)])* pub use ::#krate::#module;)
}

fn import(
    Import {
        krate,
        module,
        gates,
    }: &Import,
) -> TokenStream {
    let krate = ident(krate);
    let name = module
        .as_ref()
        .map_or(quote!(*), |module| ident(module).into_token_stream());
    let editor = editor();
    let gate = (!gates.is_empty()).then(|| quote!(#[cfg(any(#(feature = #gates,)* #editor))]));
    quote!(#gate #[allow(unused_imports)] use ::#krate::#name;)
}

pub fn lints(out: &mut Source) {
    out.stamp([], |[]| quote! {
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
}

/// `_package.rs`. In `lib.rs`, a resource named `Some` or `None` would hide the prelude's.
pub fn descriptor(package: &Package) -> Source {
    let (name, version) = package.served_as();
    let version = option(version.map(|version| Literal::string(&version.to_string())));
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

fn option(value: Option<impl ToTokens>) -> TokenStream {
    value.map_or(quote!(None), |value| quote!(Some(#value)))
}

/// `_required.rs`: the compile error for each name that some args type requires.
pub fn required(body: &Body) -> Source {
    let mut out = Source::new();
    out.stamp(
        [],
        |[]| quote!(#![doc = " The compile errors for required properties that are not set."]),
    );
    if body.required.is_empty() {
        return out;
    }
    out.stamp([], |[]| {
        quote!(
            use ::provgen_runtime::sdk::require;
        )
    });
    let mut modules = out.paragraph();
    for setter in &body.required {
        let message = Fill::string(&format!("missing required property `{setter}`"));
        let label = Fill::string(&format!("set it with `.{setter}(..)`"));
        modules.stamp(
            Place::Items,
            [&Fill::name(setter), &message, &label],
            |[name, message, label]| quote!(require!(#name, #message, #label);),
        );
    }
    out
}
