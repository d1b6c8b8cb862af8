use proc_macro2::TokenStream;
use quote::quote;

use super::table::constant;
use crate::backend::rust::scope::Scope;
use crate::backend::rust::source::{Source, ident};
use crate::backend::rust::{docs, names};
use crate::ir::{EnumId, Item, Scalar};

pub fn write(scope: &Scope, id: EnumId, out: &mut Source) {
    let enumeration = &scope.krate.ir[id];
    let name = ident(&scope.krate.names.item(Item::Enum(id)).name);
    let members = || enumeration.members.iter().zip(names::variants(enumeration));
    let variants = members().map(|(member, name)| {
        let description = member
            .description
            .as_deref()
            .map(docs::markdown)
            .unwrap_or_default();
        let sent = format!("Sent as {}.", docs::code(&member.value));
        let docs = docs::comment(&[&description, &docs::markdown(&sent)]);
        let (deprecated, name) = (
            docs::deprecated(member.deprecation.as_deref()),
            ident(&name),
        );
        quote!(#docs #deprecated #name)
    });
    let table = members().map(|(member, name)| {
        let (name, value) = (ident(&name), constant(&member.value));
        quote!((Self::#name, #value))
    });
    let owned = scope.scalar(enumeration.scalar);
    let borrowed = if enumeration.scalar == Scalar::String {
        quote!(&str)
    } else {
        owned.clone()
    };
    let (docs, unrecognized) = (docs::item(&enumeration.decl, ""), unrecognized());
    out.push(quote! {
        #docs
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum #name { #(#variants,)* #unrecognized }

        impl rt::Enumeration for #name {
            const MEMBERS: &[(Self, rt::Const)] = &[#(#table),*];
        }

        rt::enumeration!(#name, #owned, #borrowed);
    });
}

pub fn unrecognized() -> TokenStream {
    let docs = docs::comment(&["A value that this SDK does not know."]);
    let name = ident(names::UNRECOGNIZED);
    quote!(#docs #name(rt::Unrecognized))
}
