//! The tables from which the runtime takes wire names, types, secrets and defaults.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote;

use super::scope::Scope;
use super::source::ident;
use crate::backend::rust::model::definitions::Row;
use crate::ir::Constant;

/// Attaches a table to the type `name`.
pub fn shaped(scope: &Scope, name: &Ident, rows: &[Row]) -> TokenStream {
    let fields = fields(scope, rows);
    quote! {
        impl rt::Shaped for #name {
            const FIELDS: &[rt::Field] = #fields;
        }
    }
}

pub fn fields(scope: &Scope, rows: &[Row]) -> TokenStream {
    let fields = rows.iter().map(|row| field(scope, row));
    quote!(&[#(#fields),*])
}

pub fn field(scope: &Scope, row: &Row) -> TokenStream {
    let Row {
        wire,
        key,
        environment,
        ..
    } = row;
    let ty = scope.ty(&row.ty);
    let mut field = match row.is_required {
        true => quote!(rt::required::<#ty>(#wire, #key)),
        false => quote!(rt::optional::<#ty>(#wire, #key)),
    };
    field.extend(row.is_secret.then(|| quote!(.secret())));
    field.extend(row.constant.map(constant).map(|it| quote!(.constant(#it))));
    field.extend(row.default.map(constant).map(|it| quote!(.default(#it))));
    field.extend((!environment.is_empty()).then(|| quote!(.environment(&[#(#environment),*]))));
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
