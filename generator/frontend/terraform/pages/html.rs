//! The HTML that pages use for layout.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::pattern;

/// Removes comments and the tags of layout. What only looks like a tag, such as `<name>`, stays.
pub fn without_tags(html: &str) -> Cow<'_, str> {
    static TAG: LazyLock<Regex> = pattern!(
        r"(?is)<!--.*?-->|</?(a|b|br|center|code|details|div|em|font|h[1-6]|hr|i|img|li|ol|p|pre|span|strong|sub|summary|sup|table|tbody|td|th|thead|tr|u|ul)(?:\s[^<>]*)?/?>"
    );
    TAG.replace_all(html, |tag: &Captures| {
        match tag.get(1).map(|name| name.as_str()) {
            Some("code") => "`",
            Some("br" | "li" | "p" | "td" | "th") => " ",
            _ => "",
        }
    })
}

/// The names that links can lead to.
pub fn anchors(html: &str) -> impl Iterator<Item = &str> {
    static ANCHOR: LazyLock<Regex> = pattern!(r#"<a\s+(?:name|id)\s*=\s*["']([^"']+)"#);
    let found = ANCHOR.captures_iter(html);
    found.map(|anchor| anchor.extract::<1>().1[0])
}
