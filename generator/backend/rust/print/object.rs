//! Structs, which are object types and the results of functions, and aliases of them.

use quote::quote;

use super::scope::Scope;
use super::source::{Source, generics, ident};
use super::table;
use crate::backend::rust::model::definitions::{Alias, Struct};

pub fn print(scope: &Scope, object: &Struct, out: &mut Source) {
    let Struct {
        docs,
        name,
        fields,
        rows,
        is_deep,
    } = object;
    let name = ident(name);
    let field_docs = fields.iter().map(|(docs, _)| docs);
    let names = Vec::from_iter(fields.iter().map(|(_, field)| ident(&field.name)));
    let types = fields.iter().map(|(_, field)| scope.ty(&field.ty));
    let table = table::shaped(scope, &name, rows);
    let inline = is_deep.then(|| quote!(; inline(never)));
    out.push(quote! {
        #docs
        #[derive(Clone)]
        #[non_exhaustive]
        pub struct #name { #(#field_docs pub #names: #types),* }

        #table

        rt::object!(#name #(, #names)* #inline);
    });
}

pub fn print_alias(scope: &Scope, alias: &Alias, out: &mut Source) {
    let (docs, name, target) = (&alias.docs, ident(alias.name), scope.path(&alias.target));
    let args = alias.args.as_ref().map(|args| {
        // Without the parameters, `new` would be looked up on the complete args, which have none.
        let markers = Vec::from_iter(args.markers.iter().map(|marker| ident(&marker.name)));
        let (name, target) = (ident(args.name), scope.path(&args.target));
        let generics = generics(&markers);
        quote!(pub type #name<#(#markers = rt::Set),*> = #target #generics;)
    });
    out.push(quote! {
        #docs
        pub type #name = #target;
        #args
    });
}
