//! Finds the spans of diagnostics from their paths, so that a sound schema pays nothing for them.
//!
//! An entry's span starts at its key, and takes in its value unless that is an object or a list.

use std::collections::HashMap;
use std::fmt;

use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use serde_saphyr::{Location, Spanned};

use crate::diagnostic::{Diagnostic, Span};

/// An entry of an object, or an item of a list.
struct Child<Node> {
    key: String,
    span: Span,
    node: Node,
}

/// For each diagnostic, the span of its path, or of as much of that path as the text has.
pub fn in_json(text: &str, diagnostics: &[Diagnostic]) -> Vec<Option<Span>> {
    find(text, diagnostics, |node| {
        json_children(text, raw_children(node))
    })
}

/// As [`in_json`], for values that follow one another. Each path starts with a value's index.
pub fn in_json_stream(text: &str, diagnostics: &[Diagnostic]) -> Vec<Option<Span>> {
    find(None, diagnostics, |node| {
        let values = serde_json::Deserializer::from_str(text).into_iter();
        let roots = || {
            values
                .map_while(|value| Some((None, value.ok()?)))
                .collect()
        };
        let children = json_children(text, node.map_or_else(roots, raw_children));
        let wrap = |Child { key, span, node }| {
            let node = Some(node);
            Child { key, span, node }
        };
        children.into_iter().map(wrap).collect()
    })
}

fn raw_children(node: &str) -> Vec<RawChild<'_>> {
    let children = serde_json::Deserializer::from_str(node).deserialize_any(RawChildren);
    children.unwrap_or_default()
}

fn json_children<'a>(text: &str, children: Vec<RawChild<'a>>) -> Vec<Child<&'a str>> {
    let span = |part: &str| {
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        start..start + part.len()
    };
    let child = |(index, (key, value)): (usize, RawChild<'a>)| {
        let node = value.get();
        let first = key.map_or(node, RawValue::get);
        let last = if node.starts_with(['{', '[']) {
            first
        } else {
            node
        };
        let key = match key {
            Some(key) => serde_json::from_str(key.get()).ok()?,
            None => index.to_string(),
        };
        let span = span(first).start..span(last).end;
        Some(Child { key, span, node })
    };
    children.into_iter().enumerate().filter_map(child).collect()
}

/// The span of each diagnostic's path in a YAML document, as [`in_json`] finds them in JSON.
pub fn in_yaml(root: Outline, diagnostics: &[Diagnostic]) -> Vec<Option<Span>> {
    find(root, diagnostics, |node| node.0)
}

pub fn of_yaml(location: Location) -> Option<Span> {
    let start = location.span().byte_offset()? as usize;
    Some(start..start + location.span().byte_len()? as usize)
}

/// The span of each diagnostic's path under `root`. Each node is opened once, however many paths
/// pass through it.
fn find<Node>(
    root: Node,
    diagnostics: &[Diagnostic],
    children: impl Fn(Node) -> Vec<Child<Node>>,
) -> Vec<Option<Span>> {
    let mut spans = vec![None; diagnostics.len()];
    let mut pending = vec![(root, 0, Vec::from_iter(0..diagnostics.len()))];
    while let Some((node, depth, inside)) = pending.pop() {
        let mut by_key: HashMap<&str, Vec<usize>> = HashMap::new();
        for index in inside {
            if let Some(key) = diagnostics[index].path.get(depth) {
                by_key.entry(key).or_default().push(index);
            }
        }
        if by_key.is_empty() {
            continue;
        }
        // The last of two equal keys is the one that was read.
        for Child { key, span, node } in children(node).into_iter().rev() {
            if let Some(inside) = by_key.remove(key.as_str()) {
                for &index in &inside {
                    spans[index] = Some(span.clone());
                }
                pending.push((node, depth + 1, inside));
            }
        }
    }
    spans
}

/// A key, unless it is a list's item, and a value, as slices of the JSON text.
type RawChild<'a> = (Option<&'a RawValue>, &'a RawValue);

struct RawChildren;

impl<'de> Visitor<'de> for RawChildren {
    type Value = Vec<RawChild<'de>>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object or a list")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let items = std::iter::from_fn(|| list.next_element().transpose());
        items.map(|item| Ok((None, item?))).collect()
    }
}

/// The children of a YAML node.
#[derive(Default)]
pub struct Outline(Vec<Child<Outline>>);

impl Outline {
    /// A list of these documents.
    pub fn of_stream(documents: Vec<Spanned<Self>>) -> Self {
        let mut list = Self::default();
        for (index, document) in documents.into_iter().enumerate() {
            list.add(index.to_string(), document.referenced, document);
        }
        list
    }

    fn add(&mut self, key: String, start: Location, value: Spanned<Self>) {
        let node = value.value;
        let end = if node.0.is_empty() {
            value.referenced
        } else {
            start
        };
        if let (Some(start), Some(end)) = (of_yaml(start), of_yaml(end)) {
            let span = start.start..start.end.max(end.end);
            self.0.push(Child { key, span, node });
        }
    }
}

impl<'de> Deserialize<'de> for Outline {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

macro_rules! scalars_are_leaves {
    ($($method:ident($($scalar:ty)?))*) => {$(
        fn $method<E>(self $(, _: $scalar)?) -> Result<Self, E> {
            Ok(self)
        }
    )*};
}

impl<'de> Visitor<'de> for Outline {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = map.next_entry::<Spanned<String>, _>()? {
            self.add(key.value, key.referenced, value);
        }
        Ok(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(item) = list.next_element::<Spanned<Self>>()? {
            self.add(self.0.len().to_string(), item.referenced, item);
        }
        Ok(self)
    }

    scalars_are_leaves! {
        visit_unit() visit_bool(bool) visit_i64(i64) visit_u64(u64) visit_f64(f64) visit_str(&str)
        visit_i128(i128) visit_u128(u128)
    }
}
