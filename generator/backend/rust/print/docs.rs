//! The attributes that carry docs.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::fill::Fill;
use super::place::{DOC_BREAK, Place};
use super::source::{Paragraph, Source};
use crate::backend::rust::model::definitions::Docs;

impl Source {
    /// Starts a paragraph with the docs of its first item.
    pub fn documented(&mut self, docs: &Docs) -> Paragraph<'_> {
        let mut paragraph = self.paragraph();
        paragraph.item_docs(docs);
        paragraph
    }
}

impl Paragraph<'_> {
    pub fn item_docs(&mut self, docs: &Docs) {
        self.docs(docs, "", Place::ItemAttributes);
    }

    /// Adds the docs of a field, or of a member of an impl.
    pub fn member_docs(&mut self, docs: &Docs) {
        self.docs(docs, "    ", Place::MemberAttributes);
    }

    fn docs(&mut self, docs: &Docs, indent: &'static str, place: Place) {
        for (index, text) in docs.paragraphs.iter().enumerate() {
            if index > 0 {
                self.doc_comment(indent, "\n");
            }
            self.doc_comment(indent, text);
        }
        if let Some(wire) = docs.alias {
            self.stamp(
                place,
                [&Fill::string(wire)],
                |[wire]| quote!(#[doc(alias = #wire)]),
            );
        }
        if let Some(note) = &docs.deprecation {
            self.stamp(
                place,
                [&Fill::string(note)],
                |[note]| quote!(#[deprecated(note = #note)]),
            );
        }
    }
}

impl ToTokens for Docs<'_> {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        tokens.extend(text(self).map(|text| quote!(#[doc = #text])));
        tokens.extend(self.alias.map(|wire| quote!(#[doc(alias = #wire)])));
        tokens.extend(
            self.deprecation
                .iter()
                .map(|note| quote!(#[deprecated(note = #note)])),
        );
    }
}

/// Docs as an inner attribute, for the top of a module's file.
pub fn inner(docs: &Docs) -> TokenStream {
    text(docs)
        .map(|text| quote!(#![doc = #text]))
        .unwrap_or_default()
}

fn text(docs: &Docs) -> Option<String> {
    let lines = docs
        .paragraphs
        .iter()
        .flat_map(|paragraph| [""].into_iter().chain(paragraph.lines()));
    let mut text = String::new();
    for line in lines.skip(1) {
        text.extend([" ", line]);
        text.push(DOC_BREAK);
    }
    text.pop().map(|_| text)
}
