//! YAML as a tree with spans and comments, which serde would lose.

use std::collections::{HashMap, HashSet};

use serde_json::Value as Json;
use serde_saphyr::granit_parser::{Event, ParseResult, Parser, Placement, ScalarStyle};

use super::print::quoted;
use crate::diagnostic::Span;
use crate::program::limits;
use crate::program::tree::{Fault, Name};

#[derive(Debug, Clone, Default)]
pub struct Node {
    pub value: Value,
    pub span: Span,
    /// A scalar as it was written, if its type is for the reader to decide: `0755`, `yes`, a date.
    pub spelling: Option<String>,
}

#[derive(Debug, Clone, Default)]
pub enum Value {
    #[default]
    Null,
    Bool(bool),
    Int(i64),
    Number(f64),
    Text(String),
    List(Vec<Node>),
    Map(Vec<Entry>),
}

#[derive(Debug, Clone)]
pub struct Entry {
    pub key: Name,
    pub comments: Vec<String>,
    pub node: Node,
}

pub fn parse(text: &str) -> Result<Node, Fault> {
    let mut reader = NodeReader {
        text,
        events: Parser::new_from_str(text),
        anchors: HashMap::new(),
        comments: Vec::new(),
        values: 0,
    };
    let mut root = reader.node(0)?.unwrap_or_default();
    if let Some(second) = reader.node(0)?.filter(|node| !node.is_null()) {
        return Err(Fault::new(
            &second.span,
            "a program is one YAML document, and this is a second",
        ));
    }
    attach_comments(reader.comments, &mut root);
    Ok(root)
}

struct Comment {
    offset: usize,
    follows_code: bool,
    text: String,
}

struct NodeReader<'a, Events> {
    text: &'a str,
    events: Events,
    /// The node of each anchor, by the anchor's id, with the number of values in that node.
    anchors: HashMap<usize, (Node, usize)>,
    comments: Vec<Comment>,
    /// How many values have been read or copied so far.
    values: usize,
}

impl<'a, Events> NodeReader<'a, Events>
where
    Events: Iterator<Item = ParseResult<'a>>,
{
    /// The next event that starts a node, or `None` at the end of a list, a map or the text.
    fn event(&mut self) -> Result<Option<(Event<'a>, Span)>, Fault> {
        for event in self.events.by_ref() {
            let (event, span) = event.map_err(|cause| {
                let at = cause.marker().byte_offset().unwrap_or_default();
                Fault::new(&(at..at), format!("invalid YAML: {}", cause.info()))
            })?;
            let span = span.byte_range().unwrap_or_default();
            match event {
                Event::Comment {
                    value, placement, ..
                } => self.comments.push(Comment {
                    offset: span.start,
                    follows_code: placement == Placement::Right,
                    text: value.trim().to_owned(),
                }),
                Event::SequenceEnd { .. } | Event::MappingEnd { .. } => return Ok(None),
                event if event.is_node() => return Ok(Some((event, span))),
                _ => {}
            }
        }
        Ok(None)
    }

    /// Reads the next node, or gives `None` at the end of a list, a map or the text.
    fn node(&mut self, depth: usize) -> Result<Option<Node>, Fault> {
        let Some((event, span)) = self.event()? else {
            return Ok(None);
        };
        if depth > limits::DEPTH {
            return Err(limits::too_deep(&span));
        }
        let (anchor, before) = (event.anchor_id(), self.values);
        self.count(1, &span)?;
        if let Some(tag) = event.tag().filter(|tag| !tag.is_yaml_core_schema()) {
            let message = format!("Pulumi YAML has no tag `{}`", tag.original());
            return Err(Fault::new(&span, message));
        }
        let mut spelling = None;
        let value = match event {
            Event::Scalar {
                value, style, tag, ..
            } => {
                self.count(limits::weight(&value) - 1, &span)?;
                let is_plain = matches!(style, ScalarStyle::Plain { .. });
                match tag {
                    Some(tag) if !tag.is_yaml_core_schema_tag("str") => {
                        spelling = Some(format!("{} {}", tag.original(), quoted(&value)));
                        plain_scalar(&value)
                    }
                    None if is_plain && !value.contains('\n') => {
                        spelling = Some(value.to_string());
                        plain_scalar(&value)
                    }
                    _ => Value::Text(value.into_owned()),
                }
            }
            Event::SequenceStart { .. } => {
                let items = std::iter::from_fn(|| self.node(depth + 1).transpose());
                Value::List(items.collect::<Result<_, _>>()?)
            }
            Event::MappingStart { .. } => Value::Map(self.entries(depth + 1)?),
            alias => {
                let original = self.expand(alias.alias_id(), depth, &span)?;
                spelling = original.spelling;
                original.value
            }
        };
        let node = Node {
            value,
            span,
            spelling,
        };
        if let Some(anchor) = anchor {
            let size = self.values - before;
            self.count(size, &node.span)?;
            self.anchors.insert(anchor, (node.clone(), size));
        }
        Ok(Some(node))
    }

    /// A copy of the node that an alias stands for.
    fn expand(&mut self, anchor: Option<usize>, depth: usize, span: &Span) -> Result<Node, Fault> {
        let Some((node, size)) = anchor.and_then(|id| self.anchors.get(&id)) else {
            return Err(Fault::new(span, "this alias is inside what it stands for"));
        };
        if depth + node.height() > limits::DEPTH {
            return Err(limits::too_deep(span));
        }
        let copy = node.clone();
        self.count(*size, span)?;
        Ok(copy)
    }

    /// Reads the rest of a map. Entries merged in by `<<` come last, and never replace a key.
    fn entries(&mut self, depth: usize) -> Result<Vec<Entry>, Fault> {
        let (mut entries, mut merged, mut keys) = (Vec::new(), Vec::new(), HashSet::new());
        while let Some(Node { value, span, .. }) = self.node(depth)? {
            let text = match value {
                Value::Text(text) => text,
                Value::List(_) | Value::Map(_) => {
                    return Err(Fault::new(&span, "a key must be a string"));
                }
                _ => self.text.get(span.clone()).unwrap_or_default().to_owned(),
            };
            let Some(node) = self.node(depth)? else { break };
            match node.value {
                Value::Map(inherited) if text == "<<" => merged.extend(inherited),
                Value::List(maps) if text == "<<" => {
                    for map in &maps {
                        merged.extend_from_slice(map.entries()?);
                    }
                }
                _ if !keys.insert(text.clone()) => {
                    return Err(Fault::new(&span, format!("`{text}` is given twice")));
                }
                _ => entries.push(Entry {
                    key: Name { text, span },
                    comments: Vec::new(),
                    node,
                }),
            }
        }
        entries.extend(
            merged
                .into_iter()
                .filter(|entry| keys.insert(entry.key.text.clone())),
        );
        Ok(entries)
    }

    fn count(&mut self, values: usize, span: &Span) -> Result<(), Fault> {
        self.values += values;
        match self.values > limits::VALUES {
            true => Err(limits::too_many(span)),
            false => Ok(()),
        }
    }
}

/// The value that Pulumi gives an unquoted scalar.
fn plain_scalar(text: &str) -> Value {
    match text {
        "" | "~" | "null" | "Null" | "NULL" => Value::Null,
        "true" | "True" | "TRUE" => Value::Bool(true),
        "false" | "False" | "FALSE" => Value::Bool(false),
        ".inf" | ".Inf" | ".INF" | "+.inf" | "+.Inf" | "+.INF" => Value::Number(f64::INFINITY),
        "-.inf" | "-.Inf" | "-.INF" => Value::Number(f64::NEG_INFINITY),
        ".nan" | ".NaN" | ".NAN" => Value::Number(f64::NAN),
        _ => number(text).unwrap_or_else(|| Value::Text(text.to_owned())),
    }
}

/// The finite number that an unquoted scalar spells.
fn number(text: &str) -> Option<Value> {
    let is_digit = |c: char| c.is_ascii_digit();
    let has_digits_at_ends = |run: &str| run.starts_with(is_digit) && run.ends_with(is_digit);
    let is_numeric = match text.strip_prefix('.') {
        // After a leading point, and only there, each underscore must stand between two digits.
        Some(rest) => rest.split('_').all(has_digits_at_ends),
        None => text.starts_with(|c| is_digit(c) || c == '+' || c == '-'),
    };
    let digits = is_numeric.then(|| text.replace('_', "").to_ascii_lowercase())?;
    integer(&digits).or_else(|| {
        let float: f64 = digits.parse().ok()?;
        float.is_finite().then_some(Value::Number(float))
    })
}

/// An integer of up to 64 bits, signed or not. As in YAML 1.1, a leading zero means octal.
fn integer(text: &str) -> Option<Value> {
    let (sign, unsigned) = text.split_at(usize::from(text.starts_with(['+', '-'])));
    let whole = [("0x", 16), ("0o", 8), ("0b", 2), ("0", 8), ("", 10)]
        .into_iter()
        .filter_map(|(prefix, radix)| Some((unsigned.strip_prefix(prefix)?, radix)))
        .filter(|(digits, _)| !digits.starts_with(['+', '-']))
        .find_map(|(digits, radix)| i128::from_str_radix(&format!("{sign}{digits}"), radix).ok())?;
    match i64::try_from(whole) {
        Ok(small) => Some(Value::Int(small)),
        Err(_) => Some(Value::Number(u64::try_from(whole).ok()? as f64)),
    }
}

/// Gives each comment to the key before it if it follows code on its line, and else to the next key.
fn attach_comments(comments: Vec<Comment>, root: &mut Node) {
    if comments.is_empty() {
        return;
    }
    let (mut keys, mut pending) = (Vec::new(), vec![root]);
    while let Some(node) = pending.pop() {
        match &mut node.value {
            Value::List(items) => pending.extend(items),
            Value::Map(entries) => {
                for Entry {
                    key,
                    comments,
                    node,
                } in entries
                {
                    keys.push((key.span.start, comments));
                    pending.push(node);
                }
            }
            _ => {}
        }
    }
    keys.sort_by_key(|(start, _)| *start);
    for comment in comments {
        let next = keys.partition_point(|(start, _)| *start < comment.offset);
        let at = next.saturating_sub(usize::from(comment.follows_code || next == keys.len()));
        if let Some((_, comments)) = keys.get_mut(at) {
            comments.push(comment.text);
        }
    }
}

impl Node {
    pub fn is_null(&self) -> bool {
        matches!(self.value, Value::Null)
    }

    /// The span of this node and all that is inside it.
    pub fn extent(&self) -> Span {
        let last = match &self.value {
            Value::List(items) => items.last(),
            Value::Map(entries) => entries.last().map(|entry| &entry.node),
            _ => None,
        };
        let end = last.map_or(0, |last| last.extent().end);
        self.span.start..end.max(self.span.end)
    }

    /// How many levels of lists and maps lie below this node.
    fn height(&self) -> usize {
        let below = match &self.value {
            Value::List(items) => items.iter().map(Self::height).max(),
            Value::Map(entries) => entries.iter().map(|entry| entry.node.height()).max(),
            _ => None,
        };
        below.map_or(0, |height| height + 1)
    }

    pub fn text(&self) -> Result<&str, Fault> {
        match &self.value {
            Value::Text(text) => Ok(text),
            _ => Err(Fault::new(&self.span, "expected a string")),
        }
    }

    pub fn flag(&self) -> Result<bool, Fault> {
        match self.value {
            Value::Bool(flag) => Ok(flag),
            _ => Err(Fault::new(&self.span, "expected `true` or `false`")),
        }
    }

    /// The entries of a map. Null counts as an empty map.
    pub fn entries(&self) -> Result<&[Entry], Fault> {
        match &self.value {
            Value::Map(entries) => Ok(entries),
            Value::Null => Ok(&[]),
            _ => Err(Fault::new(&self.span, "expected a map")),
        }
    }

    /// The value under a key, if this is a map that has it.
    pub fn get(&self, key: &str) -> Option<&Node> {
        let mut entries = self.entries().ok()?.iter();
        Some(&entries.find(|entry| entry.key.text == key)?.node)
    }

    /// The value under each of `keys`, unless it is null, and a fault for each other key. As in
    /// Pulumi, the case of a key does not matter.
    pub fn fields<const N: usize>(
        &self,
        keys: [&str; N],
    ) -> Result<([Option<&Node>; N], Vec<Fault>), Fault> {
        let (mut found, mut unknown) = ([None; N], Vec::new());
        for Entry { key, node, .. } in self.entries()? {
            let Name { text, span } = key;
            match keys.iter().position(|key| key.eq_ignore_ascii_case(text)) {
                Some(at) => found[at] = Some(node).filter(|node| !node.is_null()),
                None => {
                    let fault = Fault::new(span, format!("unknown key `{text}`"));
                    unknown.push(fault.suggest(text, keys));
                }
            }
        }
        Ok((found, unknown))
    }

    /// The comments on the keys of this map, but not on those of the maps inside it.
    pub fn comments(&self) -> impl Iterator<Item = String> {
        let entries = self.entries().unwrap_or_default();
        entries
            .iter()
            .flat_map(|entry| entry.comments.iter().cloned())
    }

    pub fn to_json(&self) -> Json {
        match &self.value {
            Value::Null => Json::Null,
            Value::Bool(flag) => (*flag).into(),
            Value::Int(number) => (*number).into(),
            Value::Number(number) => (*number).into(),
            Value::Text(text) => text.as_str().into(),
            Value::List(items) => items.iter().map(Self::to_json).collect(),
            Value::Map(entries) => entries
                .iter()
                .map(|entry| (&entry.key.text, entry.node.to_json()))
                .collect(),
        }
    }
}
