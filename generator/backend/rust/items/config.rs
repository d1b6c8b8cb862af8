//! The getters of a package's settings.

use quote::quote;

use super::table::{self, Role};
use crate::backend::rust::docs;
use crate::backend::rust::names::Owner;
use crate::backend::rust::scope::{Position, Scope};
use crate::backend::rust::source::{Source, ident};

pub fn write(scope: &Scope, out: &mut Source) {
    let package = scope.krate.id;
    let getters = &scope.krate.names.package(package).config;
    for (setting, name) in scope.krate.ir[package].config.iter().zip(getters) {
        let ty = scope.value_type(Owner::Config(package), setting, Position::Output);
        let field = table::field(setting, name, &ty, Role::Inputs);
        let (value, read) = match setting.secret {
            true => (quote!(rt::Output<#ty>), quote!(secret_setting)),
            false => (ty, quote!(setting)),
        };
        let (docs, name) = (docs::input(setting, name), ident(name));
        out.push(quote! {
            #docs
            #[inline]
            pub fn #name(ctx: &rt::Context) -> rt::Result<Option<#value>> {
                crate::PACKAGE.#read(ctx, #field)
            }
        });
    }
}
