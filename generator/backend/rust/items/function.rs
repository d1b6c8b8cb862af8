//! Functions, and the methods of resources.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::args::{Args, optional_input, required_input};
use super::object::write_struct;
use super::table::{self, Role};
use crate::backend::rust::docs;
use crate::backend::rust::names::{self, ItemNames, Owner};
use crate::backend::rust::scope::{Position, Scope, Site};
use crate::backend::rust::source::{Source, ident};
use crate::backend::rust::ty::Ty;
use crate::ir::{Function, FunctionId, Item, Returns, TypeKind};

pub fn write(scope: &Scope, id: FunctionId, out: &mut Source) {
    let callable = Callable::new(scope, id);
    let Callable {
        function, names, ..
    } = callable;
    let Inputs {
        generics,
        parameters,
        forwarded,
        packing,
    } = callable.inputs();
    let (name, with_options) = (ident(&names.name), ident(&names.with_options));
    let (result, table) = (callable.result(), callable.table());
    let (docs, alias) = (
        callable.docs(),
        docs::alias(&function.decl.name, &names.name),
    );
    let link = format!("[`{0}`]({0}())", names.name);
    let like = docs::comment(&[&format!("Like {link}, with options.")]);
    let deprecated = docs::deprecated(function.decl.deprecation.as_deref());
    let inline = inline(&parameters);
    out.push(quote! {
        #docs
        #alias
        #inline
        pub fn #name #generics(ctx: &rt::Context, #(#parameters),*) -> rt::Output<#result> {
            #with_options(ctx, #(#forwarded,)* rt::InvokeOptions::new())
        }

        #like
        #deprecated
        #inline
        pub fn #with_options #generics(
            ctx: &rt::Context,
            #(#parameters,)*
            options: rt::InvokeOptions,
        ) -> rt::Output<#result> {
            #packing
            #table.invoke(ctx, args, options)
        }
    });
    callable.write_types(&link, out);
}

/// With no parameter a function is not generic, and rustc would compile it in the SDK's crate.
fn inline(parameters: &[TokenStream]) -> Option<TokenStream> {
    parameters.is_empty().then(|| quote!(#[inline]))
}

/// Otherwise it takes its inputs one by one, if it has any.
pub fn takes_args(function: &Function) -> bool {
    !function.is_positional && !function.parameters().is_empty()
}

#[derive(Clone, Copy)]
pub struct Callable<'a> {
    scope: &'a Scope<'a>,
    owner: Owner,
    function: &'a Function,
    names: &'a ItemNames,
}

/// How a call's inputs appear in its signature and its body.
#[derive(Default)]
struct Inputs {
    generics: Option<TokenStream>,
    parameters: Vec<TokenStream>,
    forwarded: Vec<TokenStream>,
    /// Statements that gather the parameters into `args`.
    packing: TokenStream,
}

impl<'a> Callable<'a> {
    pub fn new(scope: &'a Scope<'a>, id: FunctionId) -> Self {
        let (item, krate) = (Item::Function(id), scope.krate);
        Self {
            scope,
            owner: Owner::Item(item),
            function: &krate.ir[id],
            names: krate.names.item(item),
        }
    }

    pub fn method(self, name: &str) -> TokenStream {
        let Inputs {
            generics,
            parameters,
            packing,
            ..
        } = self.inputs();
        let (docs, name, result, table) = (self.docs(), ident(name), self.result(), self.table());
        let inline = inline(&parameters);
        quote! {
            #docs
            #inline
            pub fn #name #generics(&self, #(#parameters),*) -> rt::Output<#result> {
                #packing
                #table.call(&self.0, args)
            }
        }
    }

    /// The args and result types, whose docs point at `link`.
    pub fn write_types(self, link: &str, out: &mut Source) {
        if takes_args(self.function) {
            let args = Args {
                owner: self.owner,
                name: &self.names.args,
                summary: format!("The arguments of {link}."),
                properties: self.function.parameters(),
                role: Role::Inputs,
                builds: None,
            };
            args.write(self.scope, out);
        }
        if let Returns::Record(result) = &self.function.returns {
            let docs = docs::comment(&[&format!("What {link} returns.")]);
            write_struct(
                self.scope,
                self.owner,
                &self.names.result,
                docs,
                &result.properties,
                out,
            );
        }
    }

    fn docs(self) -> TokenStream {
        let fallback = format!("Calls {}.", docs::code(&self.function.decl.token));
        docs::item(&self.function.decl, &docs::markdown(&fallback))
    }

    fn inputs(self) -> Inputs {
        if takes_args(self.function) {
            let args = ident(&self.names.args);
            return Inputs {
                generics: None,
                parameters: vec![quote!(args: impl rt::Complete<#args>)],
                forwarded: vec![quote!(args)],
                packing: TokenStream::new(),
            };
        }
        let properties = self.function.parameters();
        let fields = table::fields(self.scope, self.owner, properties, Role::Inputs);
        let mut inputs = Inputs::default();
        let mut setters = TokenStream::new();
        let mut kinds = Vec::new();
        for (property, name) in properties.iter().zip(names::parameters(properties)) {
            let (wire, name, kind) = (
                &property.name,
                ident(&name),
                format_ident!("M{}", kinds.len()),
            );
            let (generic, ty) = match property.must_be_given() {
                true => (None, required_input(self.scope, self.owner, property)),
                false => optional_input(self.scope, self.owner, property, &kind),
            };
            kinds.extend(generic.cloned());
            inputs.parameters.push(quote!(#name: #ty));
            inputs.forwarded.push(quote!(#name));
            setters.extend(quote!(.set(#wire, #name)));
        }
        let packing = quote! {
            const FIELDS: &[rt::Field] = #fields;
            let args: rt::Props = rt::Props::new(FIELDS) #setters;
        };
        let generics = (!kinds.is_empty()).then(|| quote!(<#(#kinds),*>));
        Inputs {
            generics,
            packing,
            ..inputs
        }
    }

    fn result(self) -> TokenStream {
        match &self.function.returns {
            Returns::Nothing => quote!(()),
            Returns::Record(_) => {
                let result = ident(&self.names.result);
                quote!(#result)
            }
            Returns::Type(ty) => {
                let site = Site {
                    owner: self.owner,
                    property: "",
                };
                self.scope
                    .ty(site, &Ty::of(self.scope.krate.ir, ty), Position::Output)
            }
        }
    }

    fn table(self) -> TokenStream {
        let token = &self.function.decl.token;
        let is_scalar = match &self.function.returns {
            Returns::Type(ty) => !matches!(ty.kind, TypeKind::Object(_)),
            Returns::Nothing | Returns::Record(_) => false,
        };
        let scalar = is_scalar.then(|| quote!(.scalar()));
        quote!(rt::Function::new(&crate::PACKAGE, #token) #scalar)
    }
}
