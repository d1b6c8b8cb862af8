use proc_macro2::TokenStream;
use quote::quote;

use super::args::Args;
use super::function::Callable;
use super::table::Role;
use crate::backend::rust::docs;
use crate::backend::rust::names::{self, ItemNames, Owner};
use crate::backend::rust::scope::{Position, Scope};
use crate::backend::rust::source::{Source, ident};
use crate::ir::{Item, Resource, ResourceId, ResourceKind};

pub fn write(scope: &Scope, id: ResourceId, out: &mut Source) {
    let (resource, owner) = (&scope.krate.ir[id], Owner::Item(Item::Resource(id)));
    let names = scope.krate.names.item(Item::Resource(id));
    let name = ident(&names.name);
    let fallback = format!("The resource {}.", docs::code(&resource.decl.token));
    let docs = docs::item(&resource.decl, &docs::markdown(&fallback));
    out.push(quote! {
        #docs
        #[derive(Clone, Debug)]
        pub struct #name(rt::ResourceHandle);
    });

    let (getter_names, method_names) = names::accessors(resource);
    let getters = resource
        .outputs
        .iter()
        .zip(&getter_names)
        .map(|(property, name)| {
            let (docs, wire, name) = (docs::output(property, name), &property.name, ident(name));
            let ty = scope.read_type(owner, property, Position::Output);
            quote! {
                #docs
                #[inline]
                pub fn #name(&self) -> rt::Output<#ty> {
                    self.0.output(#wire)
                }
            }
        });
    let callables = || {
        resource
            .methods
            .iter()
            .map(|method| Callable::new(scope, method.function))
    };
    let methods = callables()
        .zip(&method_names)
        .map(|(method, name)| method.method(name));
    let (constructors, table) = (constructors(scope, resource.kind, names), table(resource));
    out.push(quote! {
        impl #name { #constructors #(#getters)* #(#methods)* }

        impl rt::Declared for #name {
            const TYPE: &rt::ResourceType = &#table;
        }
    });
    let state = (resource.kind == ResourceKind::Custom).then(|| ident(&names.state));
    let state_argument = state.iter();
    out.push(quote!(rt::resource!(#name #(, #state_argument)*);));

    let args = Args {
        owner,
        name: &names.args,
        summary: format!("The arguments of [`{}::new`].", names.name),
        properties: &resource.inputs,
        role: Role::Inputs,
        builds: None,
    };
    args.write(scope, out);
    if state.is_some() {
        let state = Args {
            name: &names.state,
            summary: format!(
                "What helps [`get_with_options`](rt::Get::get_with_options) find an existing [`struct@{}`].",
                names.name
            ),
            properties: resource
                .state
                .as_ref()
                .map_or(&[], |state| &state.properties),
            role: Role::State,
            ..args
        };
        state.write(scope, out);
    }
    for (method, name) in callables().zip(&method_names) {
        method.write_types(&format!("[`{}::{name}`]", names.name), out);
    }
}

fn constructors(scope: &Scope, kind: ResourceKind, names: &ItemNames) -> TokenStream {
    let (args, as_ref) = (ident(&names.args), scope.standard("AsRef"));
    let string = scope.standard("String");
    let parameters = quote!(ctx: &rt::Context, name: impl #as_ref<str>);
    let get = (kind == ResourceKind::Custom).then(|| {
        quote! {
            #[doc = " Looks up an existing resource by its id, without managing it."]
            pub fn get(#parameters, id: impl rt::IntoInput<#string>) -> Self {
                Self(rt::ResourceHandle::get::<Self>(ctx, name, id))
            }
        }
    });
    let id = (kind != ResourceKind::Component).then(|| {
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
    let token = &resource.decl.token;
    let secrets = resource.outputs.iter().filter(|output| output.secret);
    let lists: [(_, Vec<&String>); 3] = [
        ("aliases", resource.aliases.iter().collect()),
        (
            "secret_outputs",
            secrets.map(|output| &output.name).collect(),
        ),
        (
            "replace_on_changes",
            resource.replace_on_changes.iter().collect(),
        ),
    ];
    let calls = lists
        .iter()
        .filter(|(_, list)| !list.is_empty())
        .map(|(method, list)| {
            let method = ident(method);
            quote!(.#method(&[#(#list),*]))
        });
    quote!(rt::ResourceType::#kind(&crate::PACKAGE, #token) #(#calls)*)
}
