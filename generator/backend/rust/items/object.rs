//! Structs: object types, and the results of functions.

use proc_macro2::TokenStream;
use quote::quote;

use super::args::{Args, has_args};
use super::table::{self, Role};
use crate::backend::rust::docs;
use crate::backend::rust::names::{self, Owner};
use crate::backend::rust::scope::{Position, Scope};
use crate::backend::rust::source::{Source, ident};
use crate::ir::{Item, ObjectId, Property};

pub fn write(scope: &Scope, id: ObjectId, out: &mut Source) {
    let twins = scope.krate.twins.as_ref();
    let (object, owner) = (&scope.krate.ir[id], Owner::Item(Item::Object(id)));
    let names = scope.krate.names.item(Item::Object(id));
    let has_args = has_args(twins.map_or(object.usage, |twins| twins.usage(id)));
    let built_with = has_args.then(|| format!("Build one with [`{}`].", names.args));
    let description = object
        .decl
        .description
        .as_deref()
        .map(docs::markdown)
        .unwrap_or_default();
    let docs = docs::comment(&[&description, &built_with.unwrap_or_default()]);
    let properties = scope.krate.properties(id);
    write_struct(scope, owner, &names.name, docs, properties, out);
    if has_args {
        let args = Args {
            owner,
            name: &names.args,
            summary: format!("Builds a [`struct@{}`].", names.name),
            properties,
            role: Role::Inputs,
            builds: Some(&names.name),
        };
        args.write(scope, out);
    }
}

pub fn write_struct(
    scope: &Scope,
    owner: Owner,
    name: &str,
    docs: TokenStream,
    properties: &[Property],
    out: &mut Source,
) {
    let field_names = names::fields(properties);
    let fields = properties.iter().zip(&field_names).map(|(property, name)| {
        let (docs, name) = (docs::output(property, name), ident(name));
        let ty = scope.read_type(owner, property, Position::STORED);
        quote!(#docs pub #name: #ty)
    });
    let is_deep = matches!(owner, Owner::Item(Item::Object(id)) if scope.krate.layout.recursion_limit(id).is_some());
    let inline = is_deep.then(|| quote!(; inline(never)));
    let table = table::shaped(scope, owner, name, properties, Role::Inputs);
    let (name, field_names) = (ident(name), field_names.iter().map(|name| ident(name)));
    out.push(quote! {
        #docs
        #[derive(Clone)]
        #[non_exhaustive]
        pub struct #name { #(#fields),* }

        #table

        rt::object!(#name #(, #field_names)* #inline);
    });
}
