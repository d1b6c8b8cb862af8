//! Structs, which are object types and the results of functions.

use quote::quote;

use super::fill::Fill;
use super::place::Place;
use super::scope::Scope;
use super::source::Source;
use super::stencil::CodeShape;
use super::table;
use crate::backend::rust::model::definitions::Struct;

pub fn print(scope: &Scope, object: &Struct, out: &mut Source) {
    print_with(
        scope,
        object,
        |[]| quote!(#[derive(Clone)] #[non_exhaustive]),
        out,
    );
}

pub fn print_with(scope: &Scope, object: &Struct, attributes: CodeShape<0>, out: &mut Source) {
    let (name, mut items) = (Fill::name(object.name), out.documented(&object.docs));
    items.stamp(Place::ItemAttributes, [], attributes);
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
    if object.is_open {
        items.stamp(Place::Items, [&name], |[name]| {
            quote! {
                impl rt::IntoInput<#name> for rt::Value {}
                impl rt::IntoInput<#name> for rt::Input<rt::Value> {}
            }
        });
    }
    let fields = object
        .fields
        .iter()
        .map(|(_, field)| Fill::name(&field.name));
    let names = [&Fill::list([name].into_iter().chain(fields))];
    match object.is_deep {
        true => items.stamp(
            Place::Items,
            names,
            |[names]| quote!(rt::object!(#names; inline(never));),
        ),
        false => items.stamp(Place::Items, names, |[names]| quote!(rt::object!(#names);)),
    }
}
