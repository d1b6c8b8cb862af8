//! Structs, which are object types and the results of functions, and aliases of them.

use quote::quote;

use super::fill::Fill;
use super::scope::Scope;
use super::source::{Paragraph, Source};
use super::stencil::Place;
use super::{args, table};
use crate::backend::rust::model::definitions::{Alias, Struct};

pub fn print(scope: &Scope, object: &Struct, out: &mut Source) {
    let (name, mut items) = (Fill::name(object.name), Paragraph::documented(&object.docs));
    items.stamp(
        Place::ItemAttributes,
        [],
        |[]| quote!(#[derive(Clone)] #[non_exhaustive]),
    );
    if object.fields.is_empty() {
        items.stamp(Place::Items, [&name], |[name]| quote!(pub struct #name {}));
    } else {
        items.stamp(
            Place::Opening,
            [&name],
            |[name]| quote!(pub struct #name { f: T }),
        );
        for (docs, field) in &object.fields {
            items.member_docs(docs);
            let fills = [&Fill::name(&field.name), &scope.ty(&field.ty)];
            items.stamp(Place::Field, fills, |[name, ty]| quote!(pub #name: #ty));
        }
        items.close("}\n");
    }
    table::shaped(scope, &name, &object.rows, &mut items);
    let names = [&name.and_list(object.fields.iter().map(|(_, it)| Fill::name(&it.name)))];
    match object.is_deep {
        true => items.stamp(
            Place::Items,
            names,
            |[names]| quote!(rt::object!(#names; inline(never));),
        ),
        false => items.stamp(Place::Items, names, |[names]| quote!(rt::object!(#names);)),
    }
    out.add(items);
}

pub fn print_alias(scope: &Scope, alias: &Alias, out: &mut Source) {
    let mut items = Paragraph::documented(&alias.docs);
    let mut define = |name: Fill, target: Fill| {
        items.stamp(
            Place::Items,
            [&name, &target],
            |[name, target]| quote!(pub type #name = #target;),
        );
    };
    define(Fill::name(alias.name), scope.path(&alias.target));
    if let Some(args) = &alias.args {
        // Without the parameters, `new` would be looked up on the complete args, which have none.
        define(
            Fill::name(args.name).and_fill(&args::parameters(&args.markers)),
            scope
                .path(&args.target)
                .and_fill(&Fill::generics(args::names(&args.markers))),
        );
    }
    out.add(items);
}
