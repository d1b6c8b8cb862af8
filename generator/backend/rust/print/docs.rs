//! The attributes that carry docs.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use crate::backend::rust::model::definitions::Docs;

impl ToTokens for Docs<'_> {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        tokens.extend(lines(self).map(|line| quote!(#[doc = #line])));
        tokens.extend(self.alias.map(alias));
        tokens.extend(
            self.deprecation
                .iter()
                .map(|note| quote!(#[deprecated(note = #note)])),
        );
    }
}

/// For the top of a module's file.
pub fn inner(docs: &Docs) -> TokenStream {
    lines(docs).map(|line| quote!(#![doc = #line])).collect()
}

pub fn alias(wire: &str) -> TokenStream {
    quote!(#[doc(alias = #wire)])
}

fn lines(docs: &Docs) -> impl Iterator<Item = String> {
    let lines = docs
        .paragraphs
        .iter()
        .flat_map(|it| [""].into_iter().chain(it.lines()));
    lines.skip(1).map(|line| format!(" {line}"))
}
