//! The tables from which the runtime takes wire names, types, secrets and defaults.

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};

use super::fill::Fill;
use super::place::{Place, wide};
use super::scope::Scope;
use super::source::{Paragraph, ident};
use super::stencil::CodeShape;
use crate::backend::rust::model::definitions::Row;
use crate::ir::Constant;

/// Attaches a table to the type `name`.
pub fn shaped(scope: &Scope, name: &Fill, rows: &[Row], out: &mut Paragraph) {
    fn table([name, rows]: [TokenStream; 2]) -> TokenStream {
        quote!(impl rt::Shaped for #name { const FIELDS: &[rt::Field] = &[#rows]; })
    }

    if rows.is_empty() {
        return out.stamp(Place::Items, [name, &Fill::default()], table);
    }
    out.stamp(Place::TableOpening, [name], |[name]| {
        table([name, wide().into_token_stream()])
    });
    for row in rows {
        match is_filled_in(row) || row.replaces {
            true => out.format(Place::Row, field(scope, row)),
            false => out.stamp(Place::Row, fills(scope, row).each_ref(), call(row)),
        }
    }
    out.close("    ];\n}\n");
}

fn is_filled_in(row: &Row) -> bool {
    row.constant.is_some() || row.default.is_some() || !row.environment.is_empty()
}

fn fills(scope: &Scope, row: &Row) -> [Fill; 3] {
    [
        scope.ty(&row.ty),
        Fill::string(row.wire),
        Fill::string(&row.key),
    ]
}

/// The shape of a row, without its constant, its default and its environment variables.
fn call(row: &Row) -> CodeShape<3> {
    match (row.is_required, row.is_secret) {
        (true, false) => |[ty, wire, key]| quote!(rt::required::<#ty>(#wire, #key)),
        (true, true) => |[ty, wire, key]| quote!(rt::required::<#ty>(#wire, #key).secret()),
        (false, false) => |[ty, wire, key]| quote!(rt::optional::<#ty>(#wire, #key)),
        (false, true) => |[ty, wire, key]| quote!(rt::optional::<#ty>(#wire, #key).secret()),
    }
}

pub fn fields(scope: &Scope, rows: &[Row]) -> TokenStream {
    let fields = rows.iter().map(|row| field(scope, row));
    quote!(&[#(#fields),*])
}

pub fn field(scope: &Scope, row: &Row) -> TokenStream {
    let tokens = fills(scope, row).map(ToTokens::into_token_stream);
    let (mut field, environment) = (call(row)(tokens), row.environment);
    field.extend(
        row.constant
            .map(constant)
            .map(|value| quote!(.constant(#value))),
    );
    field.extend(
        row.default
            .map(constant)
            .map(|value| quote!(.default(#value))),
    );
    field.extend((!environment.is_empty()).then(|| quote!(.environment(&[#(#environment),*]))));
    field.extend(row.replaces.then(|| quote!(.replaces())));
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
