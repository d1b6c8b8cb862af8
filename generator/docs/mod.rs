//! Turns a schema's description, with Pulumi's markup, into plain Markdown for one language.

mod blocks;
mod escape;
pub mod examples;
mod fences;
mod inline;
mod markup;
mod reference;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;

use crate::ir::Original;
pub use escape::escape;
pub use fences::fenced;
pub use markup::{Subject, as_text, reference, says_the_same};
pub use reference::{DocRef, PropertyNames, Referent};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Rust,
    Python,
}

/// Spells the target of a `{{% ref %}}`; `None` asks for a plain default.
type Namer<'a> = &'a dyn Fn(&DocRef) -> Option<String>;

/// Resolves language spans and shortcodes, and leaves out the examples for other languages.
///
/// The result has no blank line at either end. Where it will be rendered, [`escape()`] it.
pub fn resolve<'a>(description: &'a str, dialect: Dialect, name: Namer) -> Cow<'a, str> {
    if !has_markup(description) {
        return Cow::Borrowed(description.trim_start_matches('\n').trim_end());
    }
    let text = if has_carriage_return(description) {
        Cow::Owned(description.replace("\r\n", "\n").replace('\r', "\n"))
    } else {
        Cow::Borrowed(description)
    };
    Cow::Owned(blocks::filter(&text, dialect, name))
}

fn has_markup(text: &str) -> bool {
    // With `\r` in the pattern, the search would stop at the first byte of each other mark too.
    static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"```|~~~|\{\{%|pulumi-lang-|PulumiCodeChooser").expect("the pattern is valid")
    });
    MARKUP.is_match(text) || has_carriage_return(text)
}

fn has_carriage_return(text: &str) -> bool {
    memchr::memchr(b'\r', text.as_bytes()).is_some()
}

/// A sentence that names what a member was made from, and links to its documentation.
pub fn citation(original: &Original) -> String {
    let Original {
        kind, name, url, ..
    } = original;
    match url {
        Some(url) => format!("The {kind} [{}]({url}).", code(name)),
        None => format!("The {kind} {}.", code(name)),
    }
}

/// A code span that nothing in `text` ends.
pub fn code(text: impl std::fmt::Display) -> String {
    let text = text
        .to_string()
        .replace(|c: char| c.is_whitespace() || c.is_control(), " ");
    match fences::longest_backtick_run(&text) {
        _ if text.trim().is_empty() => format!("`{text:?}`"),
        0 => format!("`{text}`"),
        longest => format!("{0} {text} {0}", "`".repeat(longest + 1)),
    }
}
