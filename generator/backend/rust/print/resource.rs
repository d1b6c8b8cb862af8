use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::fill::Fill;
use super::place::Place;
use super::scope::Scope;
use super::source::{Paragraph, Source, ident};
use super::{args, function};
use crate::backend::rust::model::definitions::Resource;
use crate::ir::{Preset, ResourceKind};

pub fn print(scope: &Scope, resource: &Resource, out: &mut Source) {
    let (name, mut handle) = (Fill::name(resource.name), out.documented(&resource.docs));
    handle.stamp(Place::Items, [&name], |[name]| {
        quote! {
            #[derive(Clone, Debug)]
            pub struct #name(rt::ResourceHandle);
        }
    });

    let mut impls = out.paragraph();
    impls.stamp(
        Place::Opening,
        [&name],
        |[name]| quote!(impl #name { type T = T; }),
    );
    constructors(scope, resource, &mut impls);
    for (docs, getter) in &resource.getters {
        impls.member_docs(docs);
        let fills = [
            &Fill::name(&getter.name),
            &scope.ty(&getter.ty),
            &Fill::string(&getter.property.name),
        ];
        impls.stamp(Place::Accessor, fills, |[name, ty, wire]| {
            quote! {
                #[inline]
                pub fn #name(&self) -> rt::Output<#ty> {
                    self.0.output(#wire)
                }
            }
        });
    }
    for method in &resource.methods {
        function::print_method(scope, method, &mut impls);
    }
    impls.close("}\n");
    table(&name, resource, &mut impls);
    let state = resource.state.iter().map(|state| Fill::name(state.name));
    let names = Fill::list([name].into_iter().chain(state));
    let names = names.and("; ").and_name(resource.args.name);
    out.stamp([&names], |[names]| quote!(rt::resource!(#names);));

    for args in [&resource.args].into_iter().chain(&resource.state) {
        args::print(scope, args, out);
    }
    for method in &resource.methods {
        function::print_types(scope, method, out);
    }
}

fn constructors(scope: &Scope, resource: &Resource, out: &mut Paragraph) {
    let (as_ref, string) = (&scope.standard("AsRef"), &scope.standard("String"));
    out.stamp(Place::Members, [as_ref, &Fill::name(resource.args.name)], |[as_ref, args]| quote! {
        #[doc = " Registers the resource under a name that is unique in the stack."]
        pub fn new(ctx: &rt::Context, name: impl #as_ref<str>, args: impl rt::Complete<#args>) -> Self {
            Self::with_options(ctx, name, args, rt::ResourceOptions::new())
        }

        #[doc = " Like [`new`](Self::new), with options."]
        pub fn with_options(
            ctx: &rt::Context,
            name: impl #as_ref<str>,
            args: impl rt::Complete<#args>,
            options: rt::ResourceOptions,
        ) -> Self {
            Self(rt::ResourceHandle::register::<Self>(ctx, name, args, options))
        }
    });
    if resource.state.is_some() {
        out.stamp(Place::Members, [as_ref, string], |[as_ref, string]| quote! {
            #[doc = " Looks up an existing resource by its id, without managing it."]
            pub fn get(ctx: &rt::Context, name: impl #as_ref<str>, id: impl rt::IntoInput<#string>) -> Self {
                Self(rt::ResourceHandle::get::<Self>(ctx, name, id))
            }
        });
    }
    if resource.kind != ResourceKind::Component {
        out.stamp(Place::Members, [string], |[string]| {
            quote! {
                #[doc = " The id that the provider gave it."]
                #[inline]
                pub fn id(&self) -> rt::Output<#string> {
                    self.0.id()
                }
            }
        });
    }
    out.stamp(Place::Members, [string], |[string]| {
        quote! {
            #[doc = " The name that the engine knows it by."]
            #[inline]
            pub fn urn(&self) -> rt::Output<#string> {
                self.0.urn()
            }
        }
    });
}

fn table(name: &Fill, resource: &Resource, out: &mut Paragraph) {
    fn declared([name, kind, token]: [impl ToTokens; 3], presets: &[Preset]) -> TokenStream {
        let presets = presets.iter().map(|Preset { option, values }| {
            let method = ident(option);
            quote!(.#method(&[#(#values),*]))
        });
        quote! {
            impl rt::Declared for #name {
                const TYPE: &rt::ResourceType =
                    &rt::ResourceType::#kind(&crate::PACKAGE, #token) #(#presets)*;
            }
        }
    }

    let kind = match resource.kind {
        ResourceKind::Component => "component",
        _ => "custom",
    };
    let fills = [name, &Fill::name(kind), &Fill::string(resource.token)];
    match &resource.presets[..] {
        [] => out.stamp(Place::Items, fills, |fills| declared(fills, &[])),
        presets => out.format(Place::Items, declared(fills, presets)),
    }
}
