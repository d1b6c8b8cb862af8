//! The bits of code that differ from one item to the next: names, literals, types and lists of them.

use proc_macro2::{Literal, TokenStream};
use quote::ToTokens;

use crate::scan::all_bytes;

/// Code on one line, that may stand where a name can. A schema's text gets in only as a checked
/// name or an escaped string, and the punctuation is always ours.
#[derive(Clone)]
pub struct Fill(String);

impl Default for Fill {
    /// Has room for most paths and types.
    fn default() -> Self {
        Self::with_room(64)
    }
}

impl Fill {
    fn with_room(bytes: usize) -> Self {
        Self(String::with_capacity(bytes))
    }

    pub fn name(name: &str) -> Self {
        Self::with_room(name.len()).and_name(name)
    }

    pub fn string(text: &str) -> Self {
        match all_bytes(text, |byte| {
            matches!(byte, b' '..=b'~') && !matches!(byte, b'"' | b'\\')
        }) {
            true => {
                let mut quoted = Self::with_room(text.len() + 2);
                quoted.0.extend(["\"", text, "\""]);
                quoted
            }
            false => Self(Literal::string(text).to_string()),
        }
    }

    /// `A, B`.
    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        let join = |all: Self, next| all.and(", ").and_fill(&next);
        items.into_iter().reduce(join).unwrap_or_default()
    }

    /// Adds `<A, B>`.
    pub fn of(self, arguments: impl IntoIterator<Item = Self>) -> Self {
        self.and("<").and_fill(&Self::list(arguments)).and(">")
    }

    pub fn and(mut self, ours: &'static str) -> Self {
        self.0 += ours;
        self
    }

    /// `name` must come from the model.
    pub fn and_name(mut self, name: &str) -> Self {
        let starts_well = name.starts_with(|c: char| !c.is_ascii_digit());
        assert!(starts_well && is_plain(name), "`{name}` is no name");
        self.0 += name;
        self
    }

    pub fn and_fill(mut self, other: &Self) -> Self {
        self.0 += &other.0;
        self
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// The text, cut where a line may end. That is nowhere if it holds a string.
    pub fn parts(&self) -> impl Iterator<Item = &str> {
        let may_break = !self.0.contains('"');
        let mut last = ' ';
        self.0.split_inclusive(move |c| {
            matches!(std::mem::replace(&mut last, c), ',' | '>') && c == ' ' && may_break
        })
    }
}

fn is_plain(text: &str) -> bool {
    all_bytes(text, |byte| byte.is_ascii_alphanumeric() | (byte == b'_'))
}

impl ToTokens for Fill {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let own = self.0.parse::<TokenStream>();
        tokens.extend(own.expect("a fill has whole tokens, and closes what it opens"));
    }
}
