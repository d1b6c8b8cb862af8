//! The attributes that carry a schema's text.

use std::borrow::Cow;

use proc_macro2::TokenStream;
use quote::quote;

use super::{names, rustdoc};
use crate::docs::{Dialect, DocKind, DocRef, resolve};
use crate::ir::{Declaration, Property};

/// A description as Markdown that is safe in rustdoc and in a README.
pub fn markdown(description: &str) -> Cow<'_, str> {
    match resolve(description, Dialect::Rust, &spell) {
        Cow::Borrowed(text) => rustdoc::escape(text),
        Cow::Owned(text) => rustdoc::escape(&text).into_owned().into(),
    }
}

fn spell(reference: &DocRef) -> Option<String> {
    let name = reference.token.rsplit([':', '/']).next()?;
    Some(match (&reference.property, reference.kind) {
        (Some(property), _) => names::snake(property, &[]),
        (None, DocKind::Provider) => "Provider".to_owned(),
        (None, DocKind::Function) => names::snake(name, &[]),
        (None, DocKind::Resource | DocKind::Type) => names::pascal(name),
    })
}

/// Doc comments for paragraphs that are already safe. Empty ones are left out.
pub fn comment(paragraphs: &[&str]) -> TokenStream {
    lines(paragraphs)
        .map(|line| quote!(#[doc = #line]))
        .collect()
}

/// The same, for the top of a module's file.
pub fn inner_comment(paragraphs: &[&str]) -> TokenStream {
    lines(paragraphs)
        .map(|line| quote!(#![doc = #line]))
        .collect()
}

fn lines(paragraphs: &[&str]) -> impl Iterator<Item = String> {
    let paragraphs = paragraphs.iter().filter(|paragraph| !paragraph.is_empty());
    let lines = paragraphs.flat_map(|paragraph| [""].into_iter().chain(paragraph.lines()));
    lines.skip(1).map(|line| format!(" {line}"))
}

/// An item's description, or else `fallback`, and its deprecation.
pub fn item(decl: &Declaration, fallback: &str) -> TokenStream {
    let description = decl
        .description
        .as_deref()
        .map(markdown)
        .unwrap_or_default();
    let comment = comment(&[if description.is_empty() {
        fallback
    } else {
        &description
    }]);
    let deprecated = deprecated(decl.deprecation.as_deref());
    quote!(#comment #deprecated)
}

/// What a getter or a field called `name` carries.
pub fn output(property: &Property, name: &str) -> TokenStream {
    annotated(property, name, "")
}

/// What a setter or a setting called `name` carries, with what happens when it is not set.
pub fn input(property: &Property, name: &str) -> TokenStream {
    let mut notes = Vec::new();
    if let Some(constant) = &property.constant {
        notes.push(format!("Always {}, which is filled in.", code(constant)));
    }
    let variables = property
        .environment
        .iter()
        .map(|name| code(format_args!("${name}")));
    let fallbacks: Vec<_> = variables
        .chain(property.default.as_ref().map(code))
        .collect();
    if !fallbacks.is_empty() {
        notes.push(format!("Defaults to {}.", fallbacks.join(", or else ")));
    }
    if property.secret {
        notes.push("It is kept secret.".to_owned());
    }
    if property.replace_on_changes || property.will_replace_on_changes {
        notes.push("Changing it replaces the resource.".to_owned());
    }
    annotated(property, name, &rustdoc::escape(&notes.join(" ")))
}

fn annotated(property: &Property, name: &str, notes: &str) -> TokenStream {
    let description = property
        .description
        .as_deref()
        .map(markdown)
        .unwrap_or_default();
    let mut attributes = comment(&[&description, notes]);
    attributes.extend(alias(&property.name, name));
    attributes.extend(deprecated(property.deprecation.as_deref()));
    attributes
}

/// Lets rustdoc's search find `name` by its wire spelling, where rustdoc takes that as an alias.
pub fn alias(wire: &str, name: &str) -> Option<TokenStream> {
    let is_legal = |c: char| c.is_alphanumeric() || c.is_ascii_graphic() && !"'\"".contains(c);
    (wire != name && !wire.is_empty() && wire.chars().all(is_legal))
        .then(|| quote!(#[doc(alias = #wire)]))
}

pub fn deprecated(message: Option<&str>) -> Option<TokenStream> {
    let note = markdown(message?);
    Some(quote!(#[deprecated(note = #note)]))
}

/// A code span that nothing in `text` ends.
pub fn code(text: impl std::fmt::Display) -> String {
    let text = text
        .to_string()
        .replace(|c: char| c.is_whitespace() || c.is_control(), " ");
    match text.split(|c| c != '`').map(str::len).max() {
        _ if text.trim().is_empty() => format!("`{text:?}`"),
        None | Some(0) => format!("`{text}`"),
        Some(longest) => format!("{0} {text} {0}", "`".repeat(longest + 1)),
    }
}
