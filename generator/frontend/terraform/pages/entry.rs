//! One property's item in a page's list: the names that it starts with, and its text.

use std::sync::LazyLock;

use regex::Regex;

use super::blocks::{Block, Kind};
use super::pattern;
use super::pointers::{without_lead_in, without_pointers};
use super::render::render;

pub const REPLACES: &str = "Changing this forces a new resource to be created.";

/// The start of an item that describes properties.
pub struct Lead<'a> {
    /// The properties' names as the page has them. A name may be a path, such as `disk.0.size`.
    pub names: Vec<&'a str>,
    /// What follows the names.
    pub rest: &'a str,
}

impl<'a> Lead<'a> {
    pub fn of(block: &'a Block) -> Option<Self> {
        let is_item = matches!(block.kind, Kind::Item(_));
        if !is_item && block.kind != Kind::Paragraph {
            return None;
        }
        let text = block.text.as_str();
        let (first, mut rest) = name(text.strip_prefix("(Deprecated) ").unwrap_or(text))?;
        let is_marked = !text.starts_with(first);
        let mut names = vec![first];
        let joints = [", and ", ", or ", ", ", " and ", " or ", " / ", "/", " & "];
        while let Some((next, after)) = (joints.iter().find_map(|joint| rest.strip_prefix(joint)))
            .filter(|next| next.starts_with('`'))
            .and_then(name)
        {
            names.push(next);
            rest = after;
        }
        let rest = rest.trim_start();
        let lead = Self { names, rest };
        let is_set_off = rest.starts_with(['-', '–', '—']) || lead.has_qualifier();
        let is_sound = match (is_item, is_marked) {
            (true, true) => true,
            (true, false) => is_set_off || rest.starts_with(':') && first.contains('_'),
            (false, _) => is_marked && is_set_off && !rest.ends_with("following:"),
        };
        is_sound.then_some(lead)
    }

    /// Whether the block starts with a name and then "(Optional)" or the like.
    pub fn is_qualified(block: &Block) -> bool {
        Lead::of(block).is_some_and(|lead| lead.has_qualifier())
    }

    pub fn has_qualifier(&self) -> bool {
        let inside = parenthesized(after_separators(self.rest));
        inside.is_some_and(|(inside, _)| parts(inside).any(is_in_type))
    }
}

/// Splits off a name that is in code, in bold, a link's text, or bare.
fn name(text: &str) -> Option<(&str, &str)> {
    let start = text.trim_start_matches(['*', '[', '`']);
    let start = start.trim_start_matches(|c| c == ' ' && text.starts_with('`'));
    let marks = &text[..text.len() - start.len()];
    let is_in_code = marks.contains('`');
    let length = start.find(|c| match c {
        '*' | ']' => !is_in_code,
        _ => !c.is_ascii_alphanumeric() && !"_.-#[\\".contains(c),
    });
    let (name, mut rest) = start.split_at(length.unwrap_or(start.len()));
    if is_in_code {
        rest = rest.trim_start_matches([' ', ':']).strip_prefix('`')?;
    }
    if marks.contains('[') {
        rest = rest.strip_prefix("](")?.split_once(')')?.1;
    }
    if marks.contains('*') {
        rest = rest
            .trim_start_matches(':')
            .strip_prefix('*')?
            .trim_start_matches('*');
    }
    let starts_well = name.starts_with(|c: char| c.is_ascii_lowercase() || is_in_code);
    starts_well.then_some((name, rest))
}

/// The keys along a name such as `disk.0.size` or `disk[*].size`.
pub fn keys(name: &str) -> impl Iterator<Item = &str> {
    let is_index = |key: &str| {
        key.bytes()
            .all(|byte| matches!(byte, b'0'..=b'9' | b'#' | b'*' | b'N'))
    };
    name.split(['.', '[', ']'])
        .filter(move |key| !is_index(key))
}

/// What a page says of a property.
#[derive(Debug, Clone, PartialEq)]
pub struct Said {
    pub markdown: String,
    /// Whether a qualifier says that a change replaces the resource.
    pub replaces: bool,
}

impl Said {
    /// The text after an item's names, and the blocks under it. Qualifiers that the SDK's types
    /// express are dropped, and the others become sentences.
    pub fn new<'a>(rest: &str, more: impl IntoIterator<Item = &'a Block>) -> Self {
        let (mut text, mut remarks, mut replaces) = (rest, Vec::new(), false);
        loop {
            text = after_separators(text);
            let Some((inside, after)) = parenthesized(text) else {
                break;
            };
            let (mut kept, mut is_qualifier) = (Vec::new(), false);
            for part in parts(inside) {
                if is_in_type(part) {
                    is_qualifier = true;
                } else if is_replacement(part) {
                    (is_qualifier, replaces) = (true, true);
                } else {
                    is_qualifier |= is_remark(part);
                    kept.push(part);
                }
            }
            if !is_qualifier {
                break;
            }
            remarks.extend(sentence(&kept.join(", ")));
            text = after.trim_start_matches(['.', ',']);
        }
        let (text, more) = (without_pointers(text), render(more));
        let markdown = match more.is_empty() {
            true => without_lead_in(&text).into_owned(),
            false => [&text, "\n\n", &more].concat().trim().to_owned(),
        };
        let mut said = Self { markdown, replaces };
        remarks
            .iter()
            .for_each(|remark| append(&mut said.markdown, remark));
        said
    }
}

/// Adds a sentence to the only paragraph of a text, or else as a paragraph of its own.
pub fn append(text: &mut String, sentence: &str) {
    text.push_str(match text.chars().next_back() {
        None => "",
        Some(_) if text.contains('\n') || text.starts_with('>') => "\n\n",
        Some('.' | '?' | '!' | ':' | '。') => " ",
        Some(_) => ". ",
    });
    text.push_str(sentence);
}

/// Skips the dashes and colons that set a text off from its name, but not the sign of `-1`.
fn after_separators(text: &str) -> &str {
    let rest = text.trim_start_matches(|c: char| c.is_whitespace() || "-–—:：".contains(c));
    let skipped = &text[..text.len() - rest.len()];
    match skipped.strip_suffix('-') {
        Some(before) if !before.is_empty() && rest.starts_with(|c: char| c.is_ascii_digit()) => {
            &text[before.len()..]
        }
        _ => rest,
    }
}

/// What is inside the parentheses that start `text`, which may be in bold, and what follows them.
fn parenthesized(text: &str) -> Option<(&str, &str)> {
    let text = text
        .trim_start_matches(['*', '_'])
        .strip_prefix(['(', '（'])?;
    let mut depth = 1;
    let (end, close) = text.char_indices().find(|(_, c)| {
        depth += i32::from("(（".contains(*c)) - i32::from(")）".contains(*c));
        depth == 0
    })?;
    let after = &text[end + close.len_utf8()..];
    let unmarked = after.trim_start_matches(['*', '_']);
    Some((
        &text[..end],
        if unmarked.starts_with(' ') {
            unmarked
        } else {
            after
        },
    ))
}

fn parts(inside: &str) -> impl Iterator<Item = &str> {
    let parts = inside
        .split_terminator('，')
        .flat_map(|part| part.split(", "));
    // A comma with no space after it may be within a value, which starts at a backtick.
    let parts = parts.flat_map(|part| {
        let before_value = part.split('`').next().unwrap_or(part);
        part.splitn(1 + before_value.matches([',', ';']).count(), [',', ';'])
    });
    parts
        .map(|part| part.trim_matches([' ', '*', '_', '.']))
        .filter(|part| !part.is_empty())
}

/// Whether a qualifier says what the SDK's types and docs do anyway.
fn is_in_type(qualifier: &str) -> bool {
    static KNOWN: LazyLock<Regex> = pattern!(
        r"(?i-u)^(?:optional|required|computed|sensitive|read[ -]?only|write[ -]?only|\[write-only\](?u:.*)|(?:min|max)(?:items)?: ?\d+|(?:type: ?)?(?:(?:string|int|integer|number|float|bool|boolean|list|set|map|block|attributes|object|dynamic|array|json|of)s? ?)+)$"
    );
    KNOWN.is_match(qualifier)
}

fn is_replacement(qualifier: &str) -> bool {
    static FORCES: LazyLock<Regex> = pattern!(r"(?i-u)^forces? ?new(?: resources?)?$");
    FORCES.is_match(qualifier)
}

fn is_remark(qualifier: &str) -> bool {
    static REMARK: LazyLock<Regex> = pattern!(
        r"(?i-u)^(?:available|deprecated|removed|default|required|optional|conflicts|output|updatable|beta)"
    );
    REMARK.is_match(qualifier)
}

fn sentence(words: &str) -> Option<String> {
    let mut letters = words.chars();
    let initial = letters.next()?.to_uppercase();
    Some(format!("{initial}{}.", letters.as_str()))
}
