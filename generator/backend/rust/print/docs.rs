//! The attributes that carry docs.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::source::DOC_BREAK;
use crate::backend::rust::model::definitions::Docs;

impl ToTokens for Docs<'_> {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        tokens.extend(text(self).map(|text| quote!(#[doc = #text])));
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
    text(docs)
        .map(|text| quote!(#![doc = #text]))
        .unwrap_or_default()
}

pub fn alias(wire: &str) -> TokenStream {
    quote!(#[doc(alias = #wire)])
}

fn text(docs: &Docs) -> Option<String> {
    let lines = docs
        .paragraphs
        .iter()
        .flat_map(|it| [""].into_iter().chain(it.lines()));
    let mut text = String::new();
    for line in lines.skip(1) {
        text.extend([" ", line]);
        text.push(DOC_BREAK);
    }
    text.pop().map(|_| text)
}
