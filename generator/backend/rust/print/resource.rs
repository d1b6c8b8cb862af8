use proc_macro2::TokenStream;
use quote::quote;

use super::scope::Scope;
use super::source::{Source, ident};
use super::{args, function};
use crate::backend::rust::model::definitions::Resource;
use crate::ir::{Preset, ResourceKind};

pub fn print(scope: &Scope, resource: &Resource, out: &mut Source) {
    let (docs, name) = (&resource.docs, ident(resource.name));
    out.push(quote! {
        #docs
        #[derive(Clone, Debug)]
        pub struct #name(rt::ResourceHandle);
    });

    let getters = resource.getters.iter().map(|(docs, getter)| {
        let (wire, name, ty) = (
            &getter.property.name,
            ident(&getter.name),
            scope.ty(&getter.ty),
        );
        quote! {
            #docs
            #[inline]
            pub fn #name(&self) -> rt::Output<#ty> {
                self.0.output(#wire)
            }
        }
    });
    let methods = resource
        .methods
        .iter()
        .map(|it| function::method(scope, it));
    let (constructors, table) = (constructors(scope, resource), table(resource));
    out.push(quote! {
        impl #name { #constructors #(#getters)* #(#methods)* }

        impl rt::Declared for #name {
            const TYPE: &rt::ResourceType = &#table;
        }
    });
    let state = resource.state.iter().map(|state| ident(state.name));
    out.push(quote!(rt::resource!(#name #(, #state)*);));

    for args in [&resource.args].into_iter().chain(&resource.state) {
        args::print(scope, args, out);
    }
    for method in &resource.methods {
        function::print_types(scope, method, out);
    }
}

fn constructors(scope: &Scope, resource: &Resource) -> TokenStream {
    let (args, as_ref) = (ident(resource.args.name), scope.standard("AsRef"));
    let string = scope.standard("String");
    let parameters = quote!(ctx: &rt::Context, name: impl #as_ref<str>);
    let get = resource.state.is_some().then(|| {
        quote! {
            #[doc = " Looks up an existing resource by its id, without managing it."]
            pub fn get(#parameters, id: impl rt::IntoInput<#string>) -> Self {
                Self(rt::ResourceHandle::get::<Self>(ctx, name, id))
            }
        }
    });
    let id = (resource.kind != ResourceKind::Component).then(|| {
        quote! {
            #[doc = " The id that the provider gave it."]
            #[inline]
            pub fn id(&self) -> rt::Output<#string> {
                self.0.id()
            }
        }
    });
    quote! {
        #[doc = " Registers the resource under a name that is unique in the stack."]
        pub fn new(#parameters, args: impl rt::Complete<#args>) -> Self {
            Self::with_options(ctx, name, args, rt::ResourceOptions::new())
        }

        #[doc = " Like [`new`](Self::new), with options."]
        pub fn with_options(
            #parameters,
            args: impl rt::Complete<#args>,
            options: rt::ResourceOptions,
        ) -> Self {
            Self(rt::ResourceHandle::register::<Self>(ctx, name, args, options))
        }

        #get
        #id

        #[doc = " The name that the engine knows it by."]
        #[inline]
        pub fn urn(&self) -> rt::Output<#string> {
            self.0.urn()
        }
    }
}

fn table(resource: &Resource) -> TokenStream {
    let kind = ident(if resource.kind == ResourceKind::Component {
        "component"
    } else {
        "custom"
    });
    let token = resource.token;
    let calls = resource.presets.iter().map(|Preset { option, values }| {
        let method = ident(option);
        quote!(.#method(&[#(#values),*]))
    });
    quote!(rt::ResourceType::#kind(&crate::PACKAGE, #token) #(#calls)*)
}
