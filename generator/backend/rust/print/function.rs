//! Functions, and the methods of resources.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};

use super::scope::Scope;
use super::source::{Paragraph, Source, generics, ident};
use super::stencil::Place;
use super::{args, docs, object, table};
use crate::backend::rust::model::definitions::{Call, Function, Inputs, Reply, Token};

pub fn print(scope: &Scope, function: &Function, out: &mut Source) {
    let Function {
        call,
        alias,
        with_options: (like, with_options),
    } = function;
    let Signature {
        generics,
        parameters,
        forwarded,
        packing,
    } = Signature::of(scope, call);
    let (name, with_options) = (ident(&call.name), ident(with_options));
    let (alias, inline) = (alias.map(docs::alias), inline(&parameters));
    let (result, table) = (result(scope, call), table(call, None));
    let mut items = Paragraph::documented(&call.docs);
    items.format(
        Place::Items,
        quote! {
            #alias
            #inline
            pub fn #name #generics(ctx: &rt::Context, #(#parameters),*) -> rt::Output<#result> {
                #with_options(ctx, #(#forwarded,)* rt::InvokeOptions::new())
            }

            #like
            #inline
            pub fn #with_options #generics(
                ctx: &rt::Context,
                #(#parameters,)*
                options: rt::InvokeOptions,
            ) -> rt::Output<#result> {
                #packing
                #table.invoke(ctx, args, options)
            }
        },
    );
    out.add(items);
    out.push(token(call));
    print_types(scope, call, out);
}

pub fn method(scope: &Scope, call: &Call) -> TokenStream {
    let Signature {
        generics,
        parameters,
        packing,
        ..
    } = Signature::of(scope, call);
    let (docs, name, inline) = (&call.docs, ident(&call.name), inline(&parameters));
    let (result, token) = (result(scope, call), token(call));
    let table = table(call, Some(quote!(Self::)));
    quote! {
        #docs
        #inline
        pub fn #name #generics(&self, #(#parameters),*) -> rt::Output<#result> {
            #packing
            #table.call(&self.0, args)
        }

        #token
    }
}

/// Its args and its result, if they are types of its own.
pub fn print_types(scope: &Scope, call: &Call, out: &mut Source) {
    if let Inputs::Args(args) = &call.inputs {
        args::print(scope, args, out);
    }
    if let Reply::Struct(result) = &call.reply {
        object::print(scope, result, out);
    }
}

/// How a call's inputs appear in its signature and its body.
#[derive(Default)]
struct Signature {
    generics: Option<TokenStream>,
    parameters: Vec<TokenStream>,
    forwarded: Vec<TokenStream>,
    /// Statements that gather the parameters into `args`.
    packing: TokenStream,
}

impl Signature {
    fn of(scope: &Scope, call: &Call) -> Self {
        let mut signature = Self::default();
        match &call.inputs {
            Inputs::Args(args) => {
                let args = ident(args.name);
                signature
                    .parameters
                    .push(quote!(args: impl rt::Complete<#args>));
                signature.forwarded.push(quote!(args));
            }
            Inputs::Positional(parameters, rows) => {
                let (mut kinds, mut setters) = (Vec::new(), TokenStream::new());
                for parameter in parameters {
                    let (wire, name) = (&parameter.property.name, ident(&parameter.name));
                    let kind = format_ident!("M{}", kinds.len());
                    let ty = args::input(scope, parameter, &kind.to_string());
                    kinds.extend(parameter.is_generic().then_some(kind));
                    signature.parameters.push(quote!(#name: impl #ty));
                    signature.forwarded.push(quote!(#name));
                    setters.extend(quote!(.set(#wire, #name)));
                }
                let fields = table::fields(scope, rows);
                signature.generics = generics(&kinds);
                signature.packing = quote! {
                    const FIELDS: &[rt::Field] = #fields;
                    let args: rt::Props = rt::Props::new(FIELDS) #setters;
                };
            }
        }
        signature
    }
}

/// With no parameter a function is not generic, and rustc would compile it in the SDK's crate.
fn inline(parameters: &[TokenStream]) -> Option<TokenStream> {
    parameters.is_empty().then(|| quote!(#[inline]))
}

fn result(scope: &Scope, call: &Call) -> TokenStream {
    match &call.reply {
        Reply::Nothing => quote!(()),
        Reply::Struct(result) => ident(result.name).into_token_stream(),
        Reply::Object(ty) | Reply::Entry(ty) => scope.ty(ty).into_token_stream(),
    }
}

fn token(call: &Call) -> TokenStream {
    let Token { docs, name, value } = &call.token;
    let name = ident(name);
    quote!(#docs pub const #name: &str = #value;)
}

/// `owner` is the path to the token's constant.
fn table(Call { token, reply, .. }: &Call, owner: Option<TokenStream>) -> TokenStream {
    let token = ident(&token.name);
    let scalar = matches!(reply, Reply::Entry(_)).then(|| quote!(.scalar()));
    quote!(rt::Function::new(&crate::PACKAGE, #owner #token) #scalar)
}
