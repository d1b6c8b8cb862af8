//! Args types: a setter for each property, and a type parameter for each required one.

use quote::quote;

use super::fill::Fill;
use super::place::Place;
use super::scope::{Scope, rt};
use super::source::{Paragraph, Source};
use super::{stencil, table};
use crate::backend::rust::model::Setter;
use crate::backend::rust::model::definitions::{Args, ArgsTable, Marker};

pub fn print(scope: &Scope, args: &Args, out: &mut Source) {
    let (name, markers) = (Fill::name(args.name), names(&args.markers));
    let mut structure = out.documented(&args.docs);
    let shape: stencil::CodeShape<3> = match args.markers.len() {
        0 => |[name, ..]| quote!(#[must_use] pub struct #name(rt::Props);),
        1 => |[name, all, one]| quote!(#[must_use] pub struct #name<#all>(rt::Props<(#one,)>);),
        _ => |[name, all, each]| quote!(#[must_use] pub struct #name<#all>(rt::Props<(#each)>);),
    };
    structure.stamp(
        Place::Items,
        [&name, &parameters(&args.markers), &markers],
        shape,
    );
    if !args.setters.is_empty() {
        setters(scope, args, [&name, &markers], &mut out.paragraph());
    }
    let subject = match &args.table {
        ArgsTable::Shared(object) => name.and(" => ").and_name(object),
        ArgsTable::Own(rows) => {
            table::shaped(scope, &name, rows, &mut out.paragraph());
            name
        }
    };
    let required = args
        .markers
        .iter()
        .map(|marker| Fill::name(&marker.name).and(" = ").and_name(&marker.setter));
    let list = Fill::list([subject].into_iter().chain(required));
    out.stamp([&list], |[list]| quote!(rt::args!(#list);));
}

fn names(markers: &[Marker]) -> Fill {
    Fill::list(markers.iter().map(|marker| Fill::name(&marker.name)))
}

/// An args type's parameters with their defaults, which make its plain name mean complete args.
fn parameters(markers: &[Marker]) -> Fill {
    Fill::list(
        markers
            .iter()
            .map(|marker| Fill::name(&marker.name).and(" = rt::Set")),
    )
}

fn setters(scope: &Scope, args: &Args, [builder, markers]: [&Fill; 2], out: &mut Paragraph) {
    out.stamp(
        Place::Opening,
        [builder, markers],
        |[builder, markers]| quote!(impl<#markers> #builder<#markers> { type T = T; }),
    );
    let [give, set] = ["give", "set"].map(Fill::name);
    let mut positions = 0..args.markers.len();
    for (docs, setter) in &args.setters {
        out.member_docs(docs);
        let (name, wire) = (
            Fill::default().and_name(&setter.name),
            Fill::string(&setter.property.name),
        );
        let input = input(scope, setter, "M");
        if let Some(position) = setter.is_required.then(|| positions.next()).flatten() {
            let marker = |(index, marker): (usize, &Marker)| match index == position {
                true => rt("Set"),
                false => Fill::name(&marker.name),
            };
            let state = Fill::list(args.markers.iter().enumerate().map(marker));
            let fills = [&name, &input, &wire, builder, &state];
            out.stamp(
                Place::Accessor,
                fills,
                |[name, input, wire, builder, state]| {
                    quote! {
                        pub fn #name(self, value: impl #input) -> #builder<#state> {
                            #builder(self.0.give(#wire, value))
                        }
                    }
                },
            );
            continue;
        }
        let name = if setter.is_generic() {
            name.and("<M>")
        } else {
            name
        };
        let method = if setter.is_required { &give } else { &set };
        out.stamp(
            Place::Accessor,
            [&name, &input, &wire, method],
            |[name, input, wire, method]| {
                quote! {
                    pub fn #name(self, value: impl #input) -> Self {
                        Self(self.0.#method(#wire, value))
                    }
                }
            },
        );
    }
    out.close("}\n");
}

/// The bounds of a setter's parameter. `kind` is the type parameter of a generic one.
pub fn input(scope: &Scope, setter: &Setter, kind: &str) -> Fill {
    let taking = |start| scope.add_ty(rt(start), &setter.ty);
    let bound = match setter.is_generic() {
        true => taking("IntoOptionalInput<")
            .and(", ")
            .and_name(kind)
            .and(">"),
        false => taking("IntoInput<").and(">"),
    };
    match setter.property.ty.plain {
        true => bound.and(" + rt::Plain"),
        false => bound,
    }
}
