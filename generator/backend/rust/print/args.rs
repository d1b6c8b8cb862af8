//! Args types: a setter for each property, and a type parameter for each required one.

use quote::quote;

use super::fill::Fill;
use super::scope::{Scope, rt};
use super::source::{Paragraph, Source};
use super::stencil::Place;
use super::table;
use crate::backend::rust::model::Setter;
use crate::backend::rust::model::definitions::{Args, Marker, Shape};

pub fn print(scope: &Scope, args: &Args, out: &mut Source) {
    let name = Fill::name(args.name);
    let mut structure = Paragraph::documented(&args.docs);
    let markers = names(&args.markers).map(|it| it.and(","));
    let tuple = markers.reduce(|all, next| all.and_fill(&next));
    let state = Fill::generics(tuple.map(|it| Fill::default().and("(").and_fill(&it).and(")")));
    structure.stamp(Place::Items, [&name, &parameters(&args.markers), &state], |[name, parameters, state]| {
        quote!(#[must_use] pub struct #name #parameters(rt::Props #state);)
    });
    out.add(structure);
    if !args.setters.is_empty() {
        out.add(setters(scope, args, &name));
    }
    let subject = match &args.shape {
        Shape::Of(object) => name.and("=>").and_name(object),
        Shape::Own(rows) => {
            let mut shaped = Paragraph::default();
            table::shaped(scope, &name, rows, &mut shaped);
            out.add(shaped);
            name
        }
    };
    let required = args
        .markers
        .iter()
        .map(|it| Fill::name(&it.name).and("=").and_name(&it.setter));
    out.stamp(
        [&subject.and_list(required)],
        |[list]| quote!(rt::args!(#list);),
    );
}

pub fn names(markers: &[Marker]) -> impl Iterator<Item = Fill> {
    markers.iter().map(|marker| Fill::name(&marker.name))
}

/// With their defaults, so that the plain name means complete args.
pub fn parameters(markers: &[Marker]) -> Fill {
    Fill::generics(names(markers).map(|name| name.and("=").and_fill(&rt("Set"))))
}

fn setters(scope: &Scope, args: &Args, builder: &Fill) -> Paragraph {
    let mut out = Paragraph::default();
    let generics = Fill::generics(names(&args.markers));
    out.stamp(
        Place::Opening,
        [builder, &generics],
        |[builder, generics]| quote!(impl #generics #builder #generics { type T = T; }),
    );
    let mut positions = 0..args.markers.len();
    for (docs, setter) in &args.setters {
        out.member_docs(docs);
        let (name, wire) = (
            Fill::name(&setter.name),
            Fill::string(&setter.property.name),
        );
        let input = input(scope, setter, "M");
        if let Some(position) = setter.is_required.then(|| positions.next()).flatten() {
            let marker = |(at, name)| if at == position { rt("Set") } else { name };
            let state = Fill::generics(names(&args.markers).enumerate().map(marker));
            let fills = [&name, &input, &wire, builder, &state];
            out.stamp(
                Place::Members,
                fills,
                |[name, input, wire, builder, state]| {
                    quote! {
                        pub fn #name(self, value: impl #input) -> #builder #state {
                            #builder(self.0.give(#wire, value))
                        }
                    }
                },
            );
            continue;
        }
        let name = name.and_fill(&Fill::generics(
            setter.is_generic().then(|| Fill::name("M")),
        ));
        let method = Fill::name(if setter.is_required { "give" } else { "set" });
        out.stamp(
            Place::Members,
            [&name, &input, &wire, &method],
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
    out
}

/// The bounds of a setter's parameter. `kind` is the type parameter of a generic one.
pub fn input(scope: &Scope, setter: &Setter, kind: &str) -> Fill {
    let ty = scope.ty(&setter.ty);
    let bound = match setter.is_generic() {
        true => rt("IntoOptionalInput").and_fill(&Fill::generics([ty, Fill::name(kind)])),
        false => rt("IntoInput").and_fill(&Fill::generics([ty])),
    };
    match setter.property.ty.plain {
        true => bound.and("+").and_fill(&rt("Plain")),
        false => bound,
    }
}
