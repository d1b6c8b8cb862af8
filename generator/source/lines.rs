//! Finds the lines of diagnostics from their paths, so that a sound schema pays nothing for them.

use std::collections::HashMap;
use std::fmt;

use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use serde_saphyr::Spanned;

use crate::diagnostic::Diagnostic;

pub fn locate_in_json<'a>(text: &'a str, diagnostics: &mut [Diagnostic]) {
    let breaks: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
    let children = |node: &'a str| {
        let values: HashMap<String, &RawValue> = serde_json::from_str(node)
            .or_else(|_| serde_json::from_str(node).map(numbered))
            .unwrap_or_default();
        let line = |value: &str| {
            let offset = value.as_ptr().addr() - text.as_ptr().addr();
            1 + breaks.partition_point(|at| *at < offset)
        };
        (values.into_iter())
            .map(|(key, value)| (key, line(value.get()), value.get()))
            .collect()
    };
    descend(text, 0, diagnostics.iter_mut().collect(), &children);
}

pub fn locate_in_yaml<'a>(root: &'a Outline, diagnostics: &mut [Diagnostic]) {
    let children = |node: &'a Outline| {
        (node.0.iter())
            .map(|(key, (line, child))| (key.clone(), *line, child))
            .collect()
    };
    descend(root, 0, diagnostics.iter_mut().collect(), &children);
}

/// Opens each node once, however many paths pass through it.
fn descend<Node>(
    node: Node,
    depth: usize,
    diagnostics: Vec<&mut Diagnostic>,
    children: &impl Fn(Node) -> Vec<(String, usize, Node)>,
) {
    let mut by_key: HashMap<String, Vec<&mut Diagnostic>> = HashMap::new();
    for diagnostic in diagnostics {
        if let Some(key) = diagnostic.path.get(depth) {
            by_key.entry(key.clone()).or_default().push(diagnostic);
        }
    }
    if by_key.is_empty() {
        return;
    }
    for (key, line, child) in children(node) {
        if let Some(mut inside) = by_key.remove(&key) {
            inside.iter_mut().for_each(|found| found.line = Some(line));
            descend(child, depth + 1, inside, children);
        }
    }
}

fn numbered<T>(items: Vec<T>) -> HashMap<String, T> {
    (0..).map(|index| format!("{index}")).zip(items).collect()
}

/// The keys or indexes of a YAML node, each with its line and what lies under it.
#[derive(Default)]
pub struct Outline(HashMap<String, (usize, Outline)>);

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
        while let Some((key, child)) = map.next_entry::<Spanned<String>, Self>()? {
            let line = key.referenced.line() as usize;
            self.0.insert(key.value, (line, child));
        }
        Ok(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element::<Spanned<Self>>()? {
            items.push((item.referenced.line() as usize, item.value));
        }
        Ok(Self(numbered(items)))
    }

    scalars_are_leaves! {
        visit_unit() visit_bool(bool) visit_i64(i64) visit_u64(u64) visit_f64(f64) visit_str(&str)
    }
}
