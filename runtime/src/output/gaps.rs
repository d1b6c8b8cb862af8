//! What a typed value cannot hold of a reply: its nulls, and integers that have lost digits.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Name;
use crate::input::Node;
use crate::{Error, Result, Value};

/// A place where a provider gave null, or nothing, or no exact integer.
#[derive(Clone)]
pub struct Gap {
    pub(crate) name: Name,
    /// Whether a type promised a value here, so that closures see an empty one.
    pub(crate) is_required: bool,
    /// Whether the object around the gap has no such key, as opposed to a null under that key.
    pub(crate) is_left_out: bool,
    /// The double that came for an integer beyond 2^53, if the gap is no null.
    pub(crate) rounded: Option<f64>,
}

impl Gap {
    pub(crate) fn optional(name: Name) -> Self {
        Self {
            name,
            is_required: false,
            is_left_out: false,
            rounded: None,
        }
    }

    /// The provider's own value at this gap, to pass on.
    fn node(&self) -> Node {
        match self.rounded {
            Some(double) => Node::Value(double.into()),
            None => Node::Gap(self.clone()),
        }
    }

    /// The result for code that needs a real value at this gap: an error, or an unknown in a
    /// preview.
    pub(crate) fn lack<T>(&self) -> Result<Option<T>> {
        match self.rounded {
            Some(_) => Err(Error::new(format_args!(
                "{} is an integer beyond 2^53, which Pulumi may have rounded",
                self.name
            ))),
            None => self.name.absence(),
        }
    }
}

/// The gaps in a value, by the keys and indexes that lead to each.
#[derive(Clone, Default)]
pub(crate) struct Gaps(Option<Arc<BTreeMap<Vec<String>, Gap>>>);

impl Gaps {
    /// The gap at `path`, which is `gap` unless there is one already.
    pub fn note(&mut self, path: Vec<String>, gap: Gap) -> &mut Gap {
        let gaps = Arc::make_mut(self.0.get_or_insert_default());
        gaps.entry(path).or_insert(gap)
    }

    /// Outer gaps come before those inside them.
    fn iter(&self) -> impl Iterator<Item = (&Vec<String>, &Gap)> {
        self.0.iter().flat_map(|gaps| gaps.iter())
    }

    /// The null that the whole value is, if it is one.
    pub fn whole(&self) -> Option<&Gap> {
        let gap = self.0.as_ref()?.get(&Vec::new());
        gap.filter(|gap| gap.rounded.is_none())
    }

    pub fn first_required(&self) -> Option<&Gap> {
        self.iter().map(|(_, gap)| gap).find(|gap| gap.is_required)
    }

    /// The gaps of the part that `path` leads to.
    pub fn within(&self, path: &[String]) -> Self {
        let mut inner = Self::default();
        let onward = self.0.iter().flat_map(|gaps| gaps.range(path.to_vec()..));
        for (place, gap) in onward.take_while(|(place, _)| place.starts_with(path)) {
            inner.note(place[path.len()..].to_vec(), gap.clone());
        }
        inner
    }

    /// Forgets the optional properties that were left out, so that each is sent as one that is unset.
    pub fn forget_left_out(&mut self) {
        if let Some(gaps) = &mut self.0 {
            Arc::make_mut(gaps)
                .retain(|path, gap| path.is_empty() || gap.is_required || !gap.is_left_out);
        }
    }

    /// Adds the gaps of the item at `index` of a list or a pair.
    pub fn add_item(&mut self, index: usize, item: &Self) {
        for (place, gap) in item.iter() {
            self.note([&[index.to_string()], &place[..]].concat(), gap.clone());
        }
    }

    /// Takes the names of `earlier`, the gaps of the outputs that `value` was put together from.
    pub fn inherit(&mut self, earlier: &Self, value: &Value) {
        for (path, old) in earlier.iter() {
            // A default may have filled it since.
            let found = value.at(path);
            if found.is_none_or(Value::is_null) {
                let gap = self.note(path.clone(), old.clone());
                gap.name = old.name.clone();
                gap.is_required |= old.is_required;
                gap.is_left_out = found.is_none();
            }
        }
    }

    /// Puts the nulls of `written`, a value of the program's own, back into the `node` that was made
    /// of it. A property that `written` leaves out is unset, so that it takes its default.
    pub fn restore_written(&self, written: &Value, mut node: Node) -> Node {
        for (path, _) in self.iter() {
            let part = match written.at(path) {
                Some(value) => Node::WithoutDefault(Node::Value(value.clone()).into()),
                None => Node::Value(Value::Null),
            };
            node.put(path, part);
        }
        node
    }

    /// Puts the provider's own values back into `node`, in place of their stand-ins. Returns `None`
    /// for a preview's unknown.
    pub fn restore(&self, mut node: Node) -> Result<Option<Node>> {
        for (path, gap) in self.iter() {
            // Only a list of pairs changes its shape when it is sent, and a key cannot be null.
            if !node.put(path, gap.node()) && gap.is_required {
                return gap.lack();
            }
        }
        Ok(Some(node))
    }
}
