//! The structs of a provider crate.

use quote::quote;

use crate::backend::rust::model::Path;
use crate::backend::rust::model::definitions::Struct;
use crate::backend::rust::model::provider::definitions::{Arguments, Form};
use crate::backend::rust::print::fill::Fill;
use crate::backend::rust::print::place::Place;
use crate::backend::rust::print::scope::{Scope, rt};
use crate::backend::rust::print::source::{Source, ident};
use crate::backend::rust::print::{object, table};

/// A struct that the provider's code builds with a literal, so that a new property is a compile
/// error there.
pub fn plain(scope: &Scope, object: &Struct, out: &mut Source) {
    object::print_with(scope, object, |[]| quote!(#[derive(Clone)]), out);
    out.stamp(
        [&Fill::name(object.name)],
        |[name]| quote!(rt::plain_default!(#name);),
    );
}

/// Lets the SDK's setters take the type `name` where they take its `twin`.
pub fn input_for(scope: &Scope, name: &str, twin: &Path, out: &mut Source) {
    let fills = [&Fill::name(name), &scope.path(twin)];
    out.stamp(
        fills,
        |[name, twin]| quote!(impl rt::IntoInput<#twin> for #name {}),
    );
}

pub fn arguments(scope: &Scope, arguments: &Arguments, out: &mut Source) {
    let (docs, name) = (&arguments.docs, Fill::name(arguments.name));
    let fields = arguments.fields.iter().map(|(docs, field)| {
        let (name, ty) = (ident(&field.name), spell(scope, &field.form));
        quote!(#docs pub #name: #ty)
    });
    out.push(quote! {
        #docs
        #[derive(Clone, Debug)]
        pub struct #name { #(#fields),* }
    });
    let mut items = out.paragraph();
    table::shaped(scope, &name, &arguments.rows, &mut items);
    let reads = arguments.fields.iter().map(|(_, field)| {
        let (name, wire) = (ident(&field.name), field.wire);
        match field.form {
            Form::Plain(_) => quote!(#name = plain(#wire)),
            _ => quote!(#name = awaited(#wire)),
        }
    });
    items.format(Place::Items, quote!(rt::taken!(#name #(, #reads)*);));
}

fn spell(scope: &Scope, form: &Form) -> Fill {
    match form {
        Form::Plain(ty) => scope.ty(ty),
        Form::Output(ty) => rt("Output").of([scope.ty(ty)]),
        Form::Option(inner) => scope.standard("Option").of([spell(scope, inner)]),
        Form::Vec(item) => scope.standard("Vec").of([spell(scope, item)]),
        Form::Map(entry) => rt("BTreeMap").of([scope.standard("String"), spell(scope, entry)]),
    }
}
