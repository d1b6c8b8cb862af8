//! Unions: the enum that is read, and the inputs that its setter takes.

use std::collections::HashSet;

use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use super::args::has_args;
use super::enumeration::unrecognized;
use crate::backend::rust::docs;
use crate::backend::rust::names::{Owner, UnionNames};
use crate::backend::rust::scope::{Position, Scope, Site};
use crate::backend::rust::source::{Source, ident};
use crate::backend::rust::ty::{Forms, Member, Ty};
use crate::ir::{Item, ObjectId, Scalar};

pub fn write(scope: &Scope, owner: Owner, names: &UnionNames, out: &mut Source) {
    let (site, members) = (
        Site {
            owner,
            property: &names.property,
        },
        &names.union.members,
    );
    let name = ident(&names.name);
    let variants: Vec<Ident> = names
        .variants
        .iter()
        .map(|variant| ident(variant))
        .collect();
    let stored = members
        .iter()
        .map(|member| scope.ty(site, &member.ty, Position::STORED));
    let table = members.iter().map(|Member { ty, tags }| {
        let ty = scope.ty(site, ty, Position::Input);
        let tagged = (!tags.is_empty()).then(|| quote!(.tagged(&[#(#tags),*])));
        quote!(rt::Member::of::<#ty>() #tagged)
    });
    let discriminator = names.union.discriminator.as_ref().map(|property| {
        let option = scope.standard("Option");
        quote!(const DISCRIMINATOR: #option<&str> = Some(#property);)
    });
    let indexes = (0..members.len()).map(Literal::usize_unsuffixed);
    let docs = docs::comment(&["One of several types. A setter takes any of them directly."]);
    let unrecognized = unrecognized();
    out.push(quote! {
        #docs
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        pub enum #name { #(#variants(#stored),)* #unrecognized }

        impl rt::Union for #name {
            #discriminator
            const MEMBERS: &[rt::Member] = &[#(#table),*];
        }

        rt::union!(#name #(, #variants = #indexes)*);
    });
    out.push(inputs(scope, site, &name, members));
}

/// The impls by which the union's setter takes each member.
fn inputs(scope: &Scope, site: Site, union: &Ident, members: &[Member]) -> TokenStream {
    let forms = Forms::of(members);
    let mut impls = Vec::new();
    for Member { ty, .. } in members {
        let input = |ty| scope.ty(site, ty, Position::Input);
        let takes = |ty| quote!(impl rt::IntoInput<#union> for #ty {});
        let takes_arrays =
            |item| quote!(impl<const N: usize> rt::IntoInput<#union> for [#item; N] {});
        match ty {
            Ty::Array(item) if forms.lists => {
                let item = input(item);
                impls.push(quote!(rt::union_takes_lists!(#union, #item);));
                continue;
            }
            Ty::Map(entry) if forms.maps => {
                let entry = input(entry);
                impls.push(quote!(rt::union_takes_maps!(#union, #entry);));
                impls.extend(
                    forms
                        .pairs
                        .then(|| quote!(rt::union_takes_pairs!(#union, #entry);)),
                );
                continue;
            }
            // Generic impls for two lists, or two maps, would overlap, so these name their items.
            Ty::Array(item) => {
                let vec = scope.standard("Vec");
                for item in item_types(scope, site, item) {
                    impls.extend([takes(quote!(#vec<#item>)), takes_arrays(item)]);
                }
            }
            Ty::Map(entry) => {
                let key = scope.standard("String");
                for entry in item_types(scope, site, entry) {
                    impls.push(takes(quote!(rt::BTreeMap<#key, #entry>)));
                    impls.extend(forms.pairs.then(|| takes_arrays(quote!((&str, #entry)))));
                }
            }
            Ty::Object(id) => impls.extend(args_input(scope, union, *id)),
            Ty::Scalar(Scalar::Number) => impls.push(takes(quote!(rt::Input<i64>))),
            _ => {}
        }
        impls.extend(exact_types(scope, site, ty).into_iter().map(takes));
    }
    // Two members can take the same type.
    let mut seen = HashSet::new();
    impls.retain(|it| seen.insert(it.to_string()));
    impls.into_iter().collect()
}

/// The types that stand for a `ty` and need no generics.
fn exact_types(scope: &Scope, site: Site, ty: &Ty) -> Vec<TokenStream> {
    let [output, input] = [Position::Output, Position::Input].map(|it| scope.ty(site, ty, it));
    let mut types = vec![output, quote!(rt::Input<#input>)];
    match ty {
        Ty::Scalar(Scalar::String) | Ty::EnumOrString(_) => types.push(quote!(&str)),
        Ty::Scalar(Scalar::Number) => types.push(quote!(i64)),
        Ty::Asset => types.extend([quote!(rt::Asset), quote!(rt::Archive)]),
        _ => {}
    }
    types
}

/// Those, and an object type's complete args.
fn item_types(scope: &Scope, site: Site, ty: &Ty) -> Vec<TokenStream> {
    let mut types = exact_types(scope, site, ty);
    if let Ty::Object(id) = ty {
        types.extend(args_path(scope, *id));
    }
    types
}

fn args_path(scope: &Scope, id: ObjectId) -> Option<TokenStream> {
    let (object, names) = (
        &scope.krate.ir[id],
        scope.krate.names.item(Item::Object(id)),
    );
    has_args(object.usage).then(|| scope.path_to(object.decl.package, &names.module, &names.args))
}

/// Generic over the markers, so that a missing property is reported as it is anywhere else.
fn args_input(scope: &Scope, union: &Ident, id: ObjectId) -> Option<TokenStream> {
    let args = args_path(scope, id)?;
    let required = scope.krate.ir[id]
        .properties
        .iter()
        .filter(|property| property.must_be_given());
    let markers: Vec<_> = required
        .enumerate()
        .map(|(index, _)| format_ident!("_{index}"))
        .collect();
    let built = scope.path(Item::Object(id));
    Some(match markers.as_slice() {
        [] => quote!(impl rt::IntoInput<#union> for #args {}),
        _ => quote! {
            impl<#(#markers),*> rt::IntoInput<#union> for #args<#(#markers),*>
            where Self: rt::IntoInput<#built> {}
        },
    })
}
