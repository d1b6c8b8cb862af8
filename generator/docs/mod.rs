//! Turns a schema's description, with Pulumi's markup, into plain Markdown for one language.

mod blocks;
mod inline;
mod reference;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

pub use reference::{DocKind, DocRef};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Rust,
    Python,
}

/// Spells the target of a `{{% ref %}}`; `None` asks for a plain default.
type Namer<'a> = &'a dyn Fn(&DocRef) -> Option<String>;

/// Resolves language spans and shortcodes, and leaves out the examples for other languages.
///
/// The result has no blank line at either end. Escaping it is the emitter's job.
pub fn resolve<'a>(description: &'a str, dialect: Dialect, name: Namer) -> Cow<'a, str> {
    if !has_markup(description) {
        return Cow::Borrowed(description.trim_start_matches('\n').trim_end());
    }
    let text = if description.contains('\r') {
        Cow::Owned(description.replace("\r\n", "\n").replace('\r', "\n"))
    } else {
        Cow::Borrowed(description)
    };
    Cow::Owned(blocks::filter(&text, dialect, name))
}

fn has_markup(text: &str) -> bool {
    let marks = [
        "\r",
        "```",
        "~~~",
        "{{%",
        "pulumi-lang-",
        "PulumiCodeChooser",
    ];
    marks.iter().any(|mark| text.contains(mark))
}
