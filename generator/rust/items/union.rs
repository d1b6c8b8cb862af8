//! Unions: the enum that is read, and the inputs that its setter takes.

use std::collections::BTreeMap;

use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use super::args::has_args;
use super::enumeration::unrecognized;
use crate::ir::{Item, ObjectId, Scalar};
use crate::rust::docs;
use crate::rust::names::{Owner, UnionNames};
use crate::rust::scope::{Position, Scope, Site};
use crate::rust::source::{Source, ident};
use crate::rust::ty::{Member, Ty};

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
    let count = |is: fn(&Ty) -> bool| members.iter().filter(|member| is(&member.ty)).count();
    let lists = count(|ty| matches!(ty, Ty::Array(_)));
    let maps = count(|ty| matches!(ty, Ty::Map(_)));
    let mut impls = TokenStream::new();
    // By their text, since two members can take the same type.
    let mut concrete = BTreeMap::new();
    for Member { ty, .. } in members {
        let input = scope.ty(site, ty, Position::Input);
        let element = |element| scope.ty(site, element, Position::Input);
        // Generic impls for two lists, or two maps, would overlap; those take their exact types.
        let also = match ty {
            Ty::Array(item) if lists == 1 => {
                let item = element(item);
                impls.extend(quote!(rt::union_takes_lists!(#union, #item);));
                continue;
            }
            Ty::Map(entry) if maps == 1 => {
                let entry = element(entry);
                impls.extend(quote!(rt::union_takes_maps!(#union, #entry);));
                impls.extend((lists == 0).then(|| quote!(rt::union_takes_pairs!(#union, #entry);)));
                continue;
            }
            Ty::Object(id) => {
                impls.extend(args_input(scope, union, *id));
                vec![]
            }
            Ty::Scalar(Scalar::String) => vec![quote!(&str)],
            Ty::Scalar(Scalar::Number) => vec![quote!(i64)],
            Ty::Asset => vec![quote!(rt::Asset), quote!(rt::Archive)],
            _ => vec![],
        };
        let exact = [
            scope.ty(site, ty, Position::Output),
            quote!(rt::Input<#input>),
        ];
        concrete.extend(exact.into_iter().chain(also).map(|ty| (ty.to_string(), ty)));
    }
    let concrete = concrete.into_values();
    quote!(#(impl rt::IntoInput<#union> for #concrete {})* #impls)
}

/// Generic over the markers, so that a missing property is reported as it is anywhere else.
fn args_input(scope: &Scope, union: &Ident, id: ObjectId) -> Option<TokenStream> {
    let (object, names) = (
        &scope.krate.ir[id],
        scope.krate.names.item(Item::Object(id)),
    );
    if !has_args(object.usage) {
        return None;
    }
    let args = scope.path_to(object.decl.package, &names.module, &names.args);
    let required = object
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
