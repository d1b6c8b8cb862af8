//! Args types: a setter for each property, and a type parameter for each required one.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::table::{self, Role};
use crate::backend::rust::docs;
use crate::backend::rust::names::{self, Owner};
use crate::backend::rust::scope::{Position, Scope};
use crate::backend::rust::source::{Source, ident};
use crate::backend::rust::ty::Ty;
use crate::ir::{Property, Usage};

pub struct Args<'a> {
    pub owner: Owner,
    pub name: &'a str,
    /// The first line of its docs.
    pub summary: String,
    pub properties: &'a [Property],
    pub role: Role,
    /// The object type that it builds, whose table it shares.
    pub builds: Option<&'a str>,
}

/// A type that only providers make needs no args, and function results are half of most SDKs.
pub fn has_args(usage: Usage) -> bool {
    usage.input || !usage.output
}

/// The setters that must be called, in the order of the type parameters.
pub fn required_setters(properties: &[Property]) -> Vec<String> {
    if !properties.iter().any(Property::must_be_given) {
        return Vec::new();
    }
    let setters = properties.iter().zip(names::setters(properties));
    setters
        .filter(|(property, _)| property.must_be_given())
        .map(|(_, setter)| setter)
        .collect()
}

impl Args<'_> {
    pub fn write(&self, scope: &Scope, out: &mut Source) {
        let required = match self.role {
            Role::Inputs => required_setters(self.properties),
            Role::State => Vec::new(),
        };
        let named = [self.name, self.builds.unwrap_or_default()];
        let markers = names::markers(&named, required.iter().map(String::as_str));
        let markers: Vec<Ident> = markers.iter().map(|marker| ident(marker)).collect();
        let name = ident(self.name);

        let docs = docs::comment(&[&self.summary, &list_required(&required)]);
        let state = (!markers.is_empty()).then(|| quote!(<(#(#markers,)*)>));
        out.push(quote! {
            #docs
            #[must_use]
            pub struct #name<#(#markers = rt::Set),*>(rt::Props #state);
        });
        if !self.properties.is_empty() {
            let setters = self.setters(scope, &markers);
            let generics = (!markers.is_empty()).then(|| quote!(<#(#markers),*>));
            out.push(quote!(impl #generics #name #generics { #setters }));
        }
        let builds = self.builds.map(ident).map(|object| quote!(=> #object));
        if builds.is_none() {
            out.push(table::shaped(
                scope,
                self.owner,
                self.name,
                self.properties,
                self.role,
            ));
        }
        let required = required.iter().map(|setter| ident(setter));
        out.push(quote!(rt::args!(#name #builds #(, #markers = #required)*);));
    }

    fn setters(&self, scope: &Scope, markers: &[Ident]) -> TokenStream {
        let (args, kind) = (ident(self.name), ident("M"));
        let mut position = 0;
        let setter = |(property, name): (&Property, String)| {
            let (docs, wire, name) = (docs::input(property, &name), &property.name, ident(&name));
            if !self.role.requires(property) {
                let (generic, input) = optional_input(scope, self.owner, property, &kind);
                let generics = generic.map(|kind| quote!(<#kind>));
                return quote! {
                    #docs
                    pub fn #name #generics(self, value: #input) -> Self {
                        Self(self.0.set(#wire, value))
                    }
                };
            }
            let (before, after) = (&markers[..position], &markers[position + 1..]);
            position += 1;
            let input = required_input(scope, self.owner, property);
            quote! {
                #docs
                pub fn #name(self, value: #input) -> #args<#(#before,)* rt::Set #(, #after)*> {
                    #args(self.0.give(#wire, value))
                }
            }
        };
        self.properties
            .iter()
            .zip(names::setters(self.properties))
            .map(setter)
            .collect()
    }
}

fn list_required(setters: &[String]) -> String {
    let links: Vec<_> = setters
        .iter()
        .map(|name| format!("[`{name}`](Self::{name})"))
        .collect();
    match links.as_slice() {
        [] => String::new(),
        _ => format!("Required: {}.", links.join(",\n")),
    }
}

pub fn required_input(scope: &Scope, owner: Owner, property: &Property) -> TokenStream {
    let ty = scope.value_type(owner, property, Position::Input);
    let plain = property.ty.plain.then(|| quote!(+ rt::Plain));
    quote!(impl rt::IntoInput<#ty> #plain)
}

/// The parameter's type, and `kind` if it needs that generic. An untyped input takes `Option`s
/// already, and `kind` could not be inferred for them.
pub fn optional_input<'a>(
    scope: &Scope,
    owner: Owner,
    property: &Property,
    kind: &'a Ident,
) -> (Option<&'a Ident>, TokenStream) {
    if Ty::of(scope.krate.ir, &property.ty) == Ty::Any {
        return (None, required_input(scope, owner, property));
    }
    let ty = scope.value_type(owner, property, Position::Input);
    let plain = property.ty.plain.then(|| quote!(+ rt::Plain));
    (
        Some(kind),
        quote!(impl rt::IntoOptionalInput<#ty, #kind> #plain),
    )
}
