//! Chooses between what the schema and the page say of one property.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;

use super::entry::{REPLACES, Said, append};
use super::pattern;

/// The text that says more, with the page's notes and its word on replacement in either case.
/// `can_replace` says that the property is a resource's.
pub fn better<'a>(schema: Option<&str>, page: Option<&'a Said>, can_replace: bool) -> Cow<'a, str> {
    let schema = schema.unwrap_or_default().trim();
    // Where there are pages, most schemas say nothing.
    if let Some(said) = page.filter(|said| schema.is_empty() && !said.replaces) {
        return said.markdown.trim().into();
    }
    // A schema's text may start with qualifiers too.
    let qualified = schema.starts_with('(').then(|| Said::new(schema, []));
    let schema = qualified.as_ref().map_or(schema, |said| &said.markdown);
    let Some(Said { markdown, .. }) = page.or(qualified.as_ref()) else {
        return schema.to_owned().into();
    };
    let replaces = page.into_iter().chain(&qualified).any(|said| said.replaces);
    let (lead, notes) = markdown.split_at(markdown.find("\n\n> ").unwrap_or(markdown.len()));
    // Of two texts that are about as long, the page's has the better markup.
    let is_schema_fuller =
        !schema.is_empty() && 4 * letters(schema).count() > 5 * letters(lead).count();
    let mut text = if !is_schema_fuller || says_all_of(markdown, schema) {
        markdown.trim().to_owned()
    } else if says_all_of(schema, notes) {
        schema.to_owned()
    } else {
        format!("{schema}{notes}")
    };
    let is_said = || tells_of_replacement(markdown) || tells_of_replacement(schema);
    if can_replace && (replaces || !schema.is_empty() && is_said()) && !tells_of_replacement(&text)
    {
        append(&mut text, REPLACES);
    }
    text.into()
}

/// Whether `text` holds all of `other`, whatever their markup.
pub fn says_all_of(text: &str, other: &str) -> bool {
    let other = String::from_iter(letters(other));
    other.is_empty() || String::from_iter(letters(text)).contains(&other)
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    let letters = text.chars().filter(|c| c.is_alphanumeric());
    letters.map(|letter| letter.to_ascii_lowercase())
}

fn tells_of_replacement(text: &str) -> bool {
    static REPLACEMENT: LazyLock<Regex> = pattern!(
        r"(?i-u)(?:changing|modifying) this (?:\w+ )?(?:will )?(?:forces?|creates) (?:a |the creation of a )?new|forces new resource"
    );
    REPLACEMENT.is_match(text)
}
