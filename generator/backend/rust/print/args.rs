//! Args types: a setter for each property, and a type parameter for each required one.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::scope::Scope;
use super::source::{Source, generics, ident};
use super::table;
use crate::backend::rust::model::Setter;
use crate::backend::rust::model::definitions::{Args, Documented, Shape};

pub fn print(scope: &Scope, args: &Args, out: &mut Source) {
    let (docs, name) = (&args.docs, ident(args.name));
    let markers = Vec::from_iter(args.markers.iter().map(|marker| ident(&marker.name)));
    let state = (!markers.is_empty()).then(|| quote!(<(#(#markers,)*)>));
    out.push(quote! {
        #docs
        #[must_use]
        pub struct #name<#(#markers = rt::Set),*>(rt::Props #state);
    });
    if !args.setters.is_empty() {
        let (generics, setters) = (generics(&markers), setters(scope, args, &markers));
        out.push(quote!(impl #generics #name #generics { #setters }));
    }
    let builds = match &args.shape {
        Shape::Of(object) => Some(ident(object)),
        Shape::Own(rows) => {
            out.push(table::shaped(scope, &name, rows));
            None
        }
    };
    let builds = builds.iter();
    let required = args.markers.iter().map(|marker| ident(&marker.setter));
    out.push(quote!(rt::args!(#name #(=> #builds)* #(, #markers = #required)*);));
}

fn setters(scope: &Scope, args: &Args, markers: &[Ident]) -> TokenStream {
    let (builder, kind) = (ident(args.name), ident("M"));
    let mut position = 0;
    let setter = |(docs, setter): &Documented<Setter>| {
        let (wire, name) = (&setter.property.name, ident(&setter.name));
        let input = input(scope, setter, &kind);
        if !setter.is_required {
            let generics = setter.is_generic().then(|| quote!(<#kind>));
            return quote! {
                #docs
                pub fn #name #generics(self, value: #input) -> Self {
                    Self(self.0.set(#wire, value))
                }
            };
        }
        let Some((before, [_, after @ ..])) = markers.split_at_checked(position) else {
            return quote! {
                #docs
                pub fn #name(self, value: #input) -> Self {
                    Self(self.0.give(#wire, value))
                }
            };
        };
        position += 1;
        quote! {
            #docs
            pub fn #name(self, value: #input) -> #builder<#(#before,)* rt::Set #(, #after)*> {
                #builder(self.0.give(#wire, value))
            }
        }
    };
    args.setters.iter().map(setter).collect()
}

/// The type of a setter's parameter. `kind` is the type parameter of a generic one.
pub fn input(scope: &Scope, setter: &Setter, kind: &Ident) -> TokenStream {
    let ty = scope.ty(&setter.ty);
    let plain = setter.property.ty.plain.then(|| quote!(+ rt::Plain));
    match setter.is_generic() {
        true => quote!(impl rt::IntoOptionalInput<#ty, #kind> #plain),
        false => quote!(impl rt::IntoInput<#ty> #plain),
    }
}
