//! Functions, and the methods of resources.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};

use super::fill::Fill;
use super::place::Place;
use super::scope::Scope;
use super::source::{Paragraph, Source, generics, ident};
use super::{args, object, table};
use crate::backend::rust::model::definitions::{Call, Docs, Function, Inputs, Reply, Token};

pub fn print(scope: &Scope, function: &Function, out: &mut Source) {
    let (call, (like, with_options)) = (&function.call, &function.with_options);
    let (name, with_options) = (Fill::name(&call.name), Fill::name(with_options));
    let (result, table) = (result(scope, call), table(call, ""));
    let mut items = out.documented(&call.docs);
    items.item_docs(&Docs {
        alias: function.alias,
        ..Docs::default()
    });
    if let Inputs::Args(args) = &call.inputs {
        let args = Fill::name(args.name);
        let fills = [&args, &name, &result, &with_options];
        items.stamp(Place::Items, fills, |[args, rest @ ..]| {
            Signature::taking(args).plain(rest)
        });
        items.item_docs(like);
        let fills = [&args, &with_options, &result, &table];
        items.stamp(Place::Items, fills, |[args, rest @ ..]| {
            Signature::taking(args).with_options(rest)
        });
    } else {
        let signature = Signature::of(scope, call);
        items.format(
            Place::Items,
            signature.plain([&name, &result, &with_options]),
        );
        items.item_docs(like);
        items.format(
            Place::Items,
            signature.with_options([&with_options, &result, &table]),
        );
    }

    let mut constant = out.documented(&call.token.docs);
    constant.stamp(Place::Items, token_fills(&call.token).each_ref(), token);
    print_types(scope, call, out);
}

pub fn print_method(scope: &Scope, call: &Call, out: &mut Paragraph) {
    let (name, result, table) = (
        Fill::name(&call.name),
        result(scope, call),
        table(call, "Self::"),
    );
    out.member_docs(&call.docs);
    out.format(
        Place::Members,
        Signature::of(scope, call).method([name, result, table]),
    );
    out.member_docs(&call.token.docs);
    out.stamp(Place::Members, token_fills(&call.token).each_ref(), token);
}

/// Prints a call's args and its result, if they are types of its own.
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
        let (parameters, rows) = match &call.inputs {
            Inputs::Args(args) => return Self::taking(ident(args.name)),
            Inputs::Positional(parameters, rows) => (parameters, rows),
        };
        let (mut signature, mut kinds, mut setters) =
            (Self::default(), Vec::new(), TokenStream::new());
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
        signature
    }

    fn taking(args: impl ToTokens) -> Self {
        Self {
            parameters: vec![quote!(args: impl rt::Complete<#args>)],
            forwarded: vec![quote!(args)],
            ..Self::default()
        }
    }

    fn plain(&self, [name, result, with_options]: [impl ToTokens; 3]) -> TokenStream {
        let (
            Self {
                generics,
                parameters,
                forwarded,
                ..
            },
            inline,
        ) = (self, self.inline());
        quote! {
            #inline
            pub fn #name #generics(ctx: &rt::Context, #(#parameters),*) -> rt::Output<#result> {
                #with_options(ctx, #(#forwarded,)* rt::InvokeOptions::new())
            }
        }
    }

    fn with_options(&self, [name, result, table]: [impl ToTokens; 3]) -> TokenStream {
        let (
            Self {
                generics,
                parameters,
                packing,
                ..
            },
            inline,
        ) = (self, self.inline());
        quote! {
            #inline
            pub fn #name #generics(
                ctx: &rt::Context,
                #(#parameters,)*
                options: rt::InvokeOptions,
            ) -> rt::Output<#result> {
                #packing
                #table.invoke(ctx, args, options)
            }
        }
    }

    fn method(&self, [name, result, table]: [Fill; 3]) -> TokenStream {
        let (
            Self {
                generics,
                parameters,
                packing,
                ..
            },
            inline,
        ) = (self, self.inline());
        quote! {
            #inline
            pub fn #name #generics(&self, #(#parameters),*) -> rt::Output<#result> {
                #packing
                #table.call(&self.0, args)
            }
        }
    }

    /// `#[inline]` for a function with no parameter. It is not generic, so rustc would otherwise
    /// compile it in the SDK's crate.
    fn inline(&self) -> Option<TokenStream> {
        self.parameters.is_empty().then(|| quote!(#[inline]))
    }
}

fn result(scope: &Scope, call: &Call) -> Fill {
    match &call.reply {
        Reply::Nothing => Fill::default().and("()"),
        Reply::Struct(result) => Fill::name(result.name),
        Reply::Object(ty) | Reply::Entry(ty) => scope.ty(ty),
    }
}

fn token([name, value]: [TokenStream; 2]) -> TokenStream {
    quote!(pub const #name: &str = #value;)
}

fn token_fills(token: &Token) -> [Fill; 2] {
    [Fill::name(&token.name), Fill::string(token.value)]
}

/// The expression that describes a call to the runtime. `owner` is the path to the token's
/// constant, such as `Self::`.
fn table(Call { token, reply, .. }: &Call, owner: &'static str) -> Fill {
    let start = Fill::default().and("rt::Function::new(&crate::PACKAGE, ");
    let table = start.and(owner).and_name(&token.name).and(")");
    match reply {
        Reply::Entry(_) => table.and(".scalar()"),
        _ => table,
    }
}
