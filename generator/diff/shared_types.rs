//! With shared types, a Rust program can give one type for its twin, until the two part.

use std::collections::BTreeMap;

use super::breaks::Breaks;
use super::pair::Pair;
use super::{Comparison, Rule, Subject, code};
use crate::ir::Item;

impl Comparison<'_> {
    /// Of the parts that old twins fall into, reports all but the largest.
    pub(super) fn shared_types(
        &mut self,
        kept: &[Pair<Item>],
        about: impl Fn(Pair<Item>) -> Subject,
    ) {
        let mut groups: BTreeMap<Item, BTreeMap<Item, Vec<Pair<Item>>>> = BTreeMap::new();
        for &item in kept {
            let definition = self.sides.with(item, |side, item| side.definition(item));
            let parts = groups.entry(definition.old).or_default();
            parts.entry(definition.new).or_default().push(item);
        }
        for parts in groups.into_values() {
            let mut parts = Vec::from_iter(parts.into_values());
            parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
            for item in parts[1..].iter().flatten() {
                let twin = code(self.sides.new.token(parts[0][0].new));
                let message = format!("in Rust it is no longer the same type as {twin}");
                self.report_in(Breaks::RUST, &about(*item), Rule::SharedTypeSplit, message);
            }
        }
    }
}
