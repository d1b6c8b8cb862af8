//! The markup within a line: language spans and shortcodes.

use std::borrow::Cow;

use super::{Dialect, DocRef, Namer};

pub fn resolve<'a>(line: &'a str, dialect: Dialect, name: Namer) -> Cow<'a, str> {
    let spelled = spans(line, dialect);
    if !spelled.contains("{{%") {
        return spelled;
    }
    let named = replace_between(&spelled, "{{%", "%}}", |shortcode, out| {
        // Any other shortcode only wraps text, for Pulumi's web site.
        let Some(target) = shortcode.trim().strip_prefix("ref").map(str::trim) else {
            return;
        };
        match DocRef::parse(target) {
            Some(target) => out.push_str(name(&target).as_deref().unwrap_or(target.plain_name())),
            None => out.push_str(target),
        }
    });
    Cow::Owned(named.into_owned())
}

pub fn spans(line: &str, dialect: Dialect) -> Cow<'_, str> {
    replace_between(line, "<span pulumi-lang-", "</span>", |span, out| {
        out.push_str(spelling(span, dialect));
    })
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

fn replace_between<'a>(
    text: &'a str,
    open: &str,
    close: &str,
    mut replace: impl FnMut(&str, &mut String),
) -> Cow<'a, str> {
    let (mut out, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once(open)
        && let Some((inside, after)) = after.split_once(close)
    {
        out.push_str(before);
        replace(inside, &mut out);
        rest = after;
    }
    if rest.len() == text.len() {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(out + rest)
    }
}
