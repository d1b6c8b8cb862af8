//! The tables from which the runtime takes wire names, types, secrets and defaults.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use crate::backend::rust::names::{self, Owner};
use crate::backend::rust::scope::{Position, Scope};
use crate::backend::rust::source::ident;
use crate::ir::{Constant, Property};

/// How a list of properties is sent.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Inputs,
    /// It describes what exists, so nothing is required or filled in.
    State,
}

impl Role {
    pub fn requires(self, property: &Property) -> bool {
        self == Self::Inputs && property.must_be_given()
    }
}

/// Attaches the table of `properties` to the type `name`.
pub fn shaped(
    scope: &Scope,
    owner: Owner,
    name: &str,
    properties: &[Property],
    role: Role,
) -> TokenStream {
    let (name, fields) = (ident(name), fields(scope, owner, properties, role));
    quote! {
        impl rt::Shaped for #name {
            const FIELDS: &[rt::Field] = #fields;
        }
    }
}

pub fn fields(scope: &Scope, owner: Owner, properties: &[Property], role: Role) -> TokenStream {
    let named = properties.iter().zip(names::fields(properties));
    let fields = named.map(|(property, name)| {
        let ty = scope.value_type(owner, property, Position::Input);
        field(property, &name, &ty, role)
    });
    quote!(&[#(#fields),*])
}

pub fn field(property: &Property, name: &str, ty: &TokenStream, role: Role) -> TokenStream {
    let Property {
        name: wire,
        environment,
        ..
    } = property;
    let mut field = match role.requires(property) {
        true => quote!(rt::required::<#ty>(#wire, #name)),
        false => quote!(rt::optional::<#ty>(#wire, #name)),
    };
    if property.secret {
        field.extend(quote!(.secret()));
    }
    if role == Role::Inputs {
        field.extend(
            property
                .constant
                .as_ref()
                .map(constant)
                .map(|c| quote!(.constant(#c))),
        );
        field.extend(
            property
                .default
                .as_ref()
                .map(constant)
                .map(|c| quote!(.default(#c))),
        );
        field.extend((!environment.is_empty()).then(|| quote!(.environment(&[#(#environment),*]))));
    }
    field
}

pub fn constant(constant: &Constant) -> TokenStream {
    let (variant, value) = match constant {
        Constant::Boolean(flag) => return quote!(rt::Const::Bool(#flag)),
        Constant::Integer(number) => ("Integer", Literal::i64_unsuffixed(*number)),
        Constant::Number(number) => ("Number", Literal::f64_unsuffixed(*number)),
        Constant::String(text) => ("String", Literal::string(text)),
    };
    let variant = ident(variant);
    quote!(rt::Const::#variant(#value))
}
