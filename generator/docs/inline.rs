//! The markup within a line: language spans and shortcodes.

use std::borrow::Cow;
use std::sync::LazyLock;

use memchr::memmem::Finder;

use super::{Dialect, DocRef, Namer};

pub fn resolve<'a>(line: &'a str, dialect: Dialect, name: Namer) -> Cow<'a, str> {
    static SHORTCODE: LazyLock<Delimiters> = LazyLock::new(|| Delimiters::new("{{%", "%}}"));
    let spelled = spans(line, dialect);
    let named = SHORTCODE.replace(&spelled, |shortcode, out| {
        // Any other shortcode only wraps text, for Pulumi's web site.
        let Some(target) = shortcode.trim().strip_prefix("ref").map(str::trim) else {
            return;
        };
        match DocRef::parse(target) {
            Some(target) => out.push_str(name(&target).as_deref().unwrap_or(target.plain_name())),
            None => out.push_str(target),
        }
    });
    named.map_or(spelled, Cow::Owned)
}

pub fn spans(line: &str, dialect: Dialect) -> Cow<'_, str> {
    static SPAN: LazyLock<Delimiters> =
        LazyLock::new(|| Delimiters::new("<span pulumi-lang-", "</span>"));
    let spelled = SPAN.replace(line, |span, out| out.push_str(spelling(span, dialect)));
    spelled.map_or(Cow::Borrowed(line), Cow::Owned)
}

/// Chooses from `nodejs="a" pulumi-lang-python="b">neutral`.
fn spelling(span: &str, dialect: Dialect) -> &str {
    let Some((attributes, neutral)) = span.split_once("\">") else {
        return span.split_once('>').map_or("", |(_, neutral)| neutral);
    };
    let python = attributes.split_once("python=\"");
    let python = python.map(|(_, rest)| rest.split_once('"').map_or(rest, |(value, _)| value));
    // A dotted or capitalised spelling is a Python path or constant, of no use in Rust.
    let suits = |python: &&str| {
        dialect == Dialect::Python || !python.contains(|c: char| c == '.' || c.is_uppercase())
    };
    python.filter(suits).unwrap_or(neutral)
}

/// What opens and closes one kind of markup. Most lines are so short that preparing a search for
/// each would cost more than the search.
struct Delimiters {
    open: Finder<'static>,
    close: Finder<'static>,
}

impl Delimiters {
    fn new(open: &'static str, close: &'static str) -> Self {
        Self {
            open: Finder::new(open),
            close: Finder::new(close),
        }
    }

    /// The text with what `replace` writes in place of each piece of markup, if it has any.
    fn replace(&self, text: &str, mut replace: impl FnMut(&str, &mut String)) -> Option<String> {
        let (mut replaced, mut rest) = (None, text);
        while let Some((before, after)) = split_at(&self.open, rest)
            && let Some((inside, after)) = split_at(&self.close, after)
        {
            let out = replaced.get_or_insert_with(|| String::with_capacity(text.len()));
            out.push_str(before);
            replace(inside, out);
            rest = after;
        }
        Some(replaced? + rest)
    }
}

/// The text before the first `delimiter`, and the text after it.
fn split_at<'a>(delimiter: &Finder, text: &'a str) -> Option<(&'a str, &'a str)> {
    let start = delimiter.find(text.as_bytes())?;
    Some((&text[..start], &text[start + delimiter.needle().len()..]))
}
