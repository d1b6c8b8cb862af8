//! The tables from which the runtime takes wire names, types, secrets and defaults.

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};

use super::fill::Fill;
use super::scope::{Scope, rt};
use super::source::{Paragraph, ident};
use super::stencil::{Place, wide};
use crate::backend::rust::model::definitions::Row;
use crate::ir::Constant;

/// Attaches a table to the type `name`.
pub fn shaped(scope: &Scope, name: &Fill, rows: &[Row], out: &mut Paragraph) {
    fn table([name, rows]: [TokenStream; 2]) -> TokenStream {
        quote!(impl rt::Shaped for #name { const FIELDS: &[rt::Field] = &[#rows]; })
    }

    // Only a single row can share the line of its brackets.
    match rows {
        [] => out.stamp(Place::Items, [name, &Fill::default()], table),
        [row] if !is_filled_in(row) => out.stamp(Place::Items, [name, &call(scope, row)], table),
        [row] => out.format(Place::Items, table([quote!(#name), field(scope, row)])),
        [others @ .., last] => {
            out.stamp(Place::TableOpening, [name], |[name]| {
                table([name, wide().into_token_stream()])
            });
            let others = others.iter().map(|row| (Place::Row, row));
            for (place, row) in others.chain([(Place::LastRow, last)]) {
                match is_filled_in(row) {
                    true => out.format(place, field(scope, row)),
                    false => out.stamp(place, [&call(scope, row)], |[call]| call),
                }
            }
            out.close("    ];\n}\n");
        }
    }
}

fn is_filled_in(row: &Row) -> bool {
    row.constant.is_some() || row.default.is_some() || !row.environment.is_empty()
}

/// A row, but for what is filled in.
fn call(scope: &Scope, row: &Row) -> Fill {
    let function = rt(if row.is_required {
        "required"
    } else {
        "optional"
    });
    let typed = function
        .and("::")
        .and("<")
        .and_fill(&scope.ty(&row.ty))
        .and(">");
    let call = typed
        .and("(")
        .and_string(row.wire)
        .and(",")
        .and_string(&row.key)
        .and(")");
    match row.is_secret {
        true => call.and(".").and_name("secret").and("()"),
        false => call,
    }
}

pub fn fields(scope: &Scope, rows: &[Row]) -> TokenStream {
    let fields = rows.iter().map(|row| field(scope, row));
    quote!(&[#(#fields),*])
}

pub fn field(scope: &Scope, row: &Row) -> TokenStream {
    let (mut field, environment) = (call(scope, row).into_token_stream(), row.environment);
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
