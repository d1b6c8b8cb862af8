//! Compares two IRs, and says of each change whether it breaks the wire, Rust or Python.
//!
//! What breaks source is asked of the emitters' own names, types and layout, never derived again.

mod breaks;
mod enums;
mod functions;
mod items;
mod list;
mod names;
mod pair;
mod pairing;
mod properties;
mod reach;
mod report;
mod resources;
mod rule;
mod rust_types;
mod shared_types;
mod side;
mod subtyping;
mod types;
mod unions;

use std::collections::{BTreeSet, HashSet};

use crate::backend::rust::code;
use crate::ir::Item;
pub use breaks::Break;
use breaks::Breaks;
pub use pair::Pair;
use pairing::Pairing;
use reach::Reach;
pub use report::{Change, Diff, Step};
use report::{Finding, Versions};
pub use rule::Rule;
pub use side::{PackageOptions, Side};

/// A comparison under way.
struct Comparison<'a> {
    sides: Pair<&'a Side<'a>>,
    pairing: &'a Pairing,
    findings: Vec<Finding>,
    /// How many descriptions have changed in the package being compared.
    descriptions: usize,
    /// Types that took another's place in some property, and those still to be compared with it.
    replacements: HashSet<Pair<Item>>,
    pending_replacements: BTreeSet<Pair<Item>>,
}

/// What a change is in.
#[derive(Clone)]
struct Subject {
    path: String,
    /// The item, as the old side has it and as the new one does.
    item: Pair<Option<Item>>,
    /// All that can break for the users of its package.
    at_stake: Breaks,
    /// The token of the type that it is compared with, if that is another which it replaces.
    replaces: Option<String>,
}

pub fn compare(sides: Pair<&Side>) -> Diff {
    let pairing = Pairing::new(sides);
    let mut comparison = Comparison {
        sides,
        pairing: &pairing,
        findings: Vec::new(),
        descriptions: 0,
        replacements: HashSet::new(),
        pending_replacements: BTreeSet::new(),
    };
    let versions = comparison.packages();
    let reach = sides.map(Reach::new);
    let changes = comparison.findings.into_iter().map(|finding| {
        let reached = match finding.item {
            Pair { new: Some(it), .. } => reach.new.users_of(it),
            Pair { old: Some(it), .. } => reach.old.users_of(it),
            _ => Vec::new(),
        };
        finding.into_change(reached)
    });
    Diff::new(versions, changes.collect())
}

impl Comparison<'_> {
    fn report(&mut self, subject: &Subject, rule: Rule, breaks: Breaks, message: impl ToString) {
        let mut message = message.to_string();
        if let Some(replaced) = &subject.replaces {
            message = format!("{message}, compared with {}", code(replaced));
        }
        self.findings.push(Finding {
            rule,
            path: subject.path.clone(),
            item: subject.item,
            breaks: breaks & subject.at_stake,
            message,
        });
    }

    /// Reports what is no change at all to those who use other languages than `language`.
    fn report_in(&mut self, language: Breaks, subject: &Subject, rule: Rule, message: String) {
        if subject.concerns(language) {
            self.report(subject, rule, language, message);
        }
    }

    fn descriptions(&mut self, subject: &Subject, texts: Pair<&Option<String>>) {
        self.descriptions += usize::from(texts.differs() && subject.replaces.is_none());
    }

    fn deprecations(&mut self, subject: &Subject, noun: &str, texts: Pair<&Option<String>>) {
        let (rule, message) = match (texts.old, texts.new) {
            (None, Some(reason)) => (
                Rule::Deprecated,
                format!("the {noun} is deprecated: {}", report::excerpt(reason)),
            ),
            (Some(_), None) => (
                Rule::DeprecationRemoved,
                format!("the {noun} is no longer deprecated"),
            ),
            _ => return self.descriptions(subject, texts),
        };
        self.report(subject, rule, Breaks::NOTHING, message);
    }
}

impl Subject {
    fn member(&self, name: impl std::fmt::Display) -> Self {
        Self {
            path: format!("{}.{name}", self.path),
            replaces: self.replaces.clone(),
            ..*self
        }
    }

    fn concerns(&self, language: Breaks) -> bool {
        self.at_stake.contains(language)
    }
}
