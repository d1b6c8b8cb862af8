//! The getters of a package's config variables.

use quote::quote;

use super::scope::Scope;
use super::source::{Source, ident};
use super::table;
use crate::backend::rust::model::definitions::{Documented, Variable};

pub fn print(scope: &Scope, variables: &[Documented<Variable>], out: &mut Source) {
    for (docs, Variable { name, row }) in variables {
        let (name, ty, field) = (ident(name), scope.ty(&row.ty), table::field(scope, row));
        let (value, read) = match row.is_secret {
            true => (quote!(rt::Output<#ty>), quote!(secret_setting)),
            false => (quote!(#ty), quote!(setting)),
        };
        out.push(quote! {
            #docs
            #[inline]
            pub fn #name(ctx: &rt::Context) -> rt::Result<Option<#value>> {
                crate::PACKAGE.#read(ctx, #field)
            }
        });
    }
}
