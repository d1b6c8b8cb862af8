//! Short names for the definitions that a file has many aliases of.
//!
//! A provider may repeat one block thousands of times, each under a name of 150 characters. Spelling
//! the definition out in every alias would add a sixth to such an SDK.

use std::collections::BTreeMap;

use super::definitions::Abbreviation;
use super::tree::{Entry, File};
use super::{Companion, Model};
use crate::ir::{Item, ObjectId};
use crate::maps::{HashMap, HashSet};

/// A definition with fewer aliases in a file keeps its name there.
const MIN_ALIASES: usize = 8;

/// The types that the definitions among `items` name. Their aliases are never abbreviated, so that a
/// hover leads straight from a setter to the name that compile errors show.
pub fn in_signatures(model: &Model, items: &[Item]) -> HashSet<Item> {
    let mut named = HashSet::default();
    for item in items.iter().filter(|item| model.defining(**item) == **item) {
        model
            .ir
            .each_reference(*item, &mut |item| _ = named.insert(item));
    }
    named
}

pub struct Abbreviations {
    /// The definitions in the order of their numbers, each with whether any alias needs its args.
    definitions: Vec<(ObjectId, bool)>,
    /// The number that each abbreviated alias uses.
    numbers: HashMap<ObjectId, usize>,
}

impl Abbreviations {
    pub fn new(model: &Model, in_signatures: &HashSet<Item>, file: &File) -> Self {
        let mut aliases: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for entry in &file.entries {
            if let Entry::Item(item @ Item::Object(id)) = *entry
                && model.definition(id) != id
                && !in_signatures.contains(&item)
            {
                aliases.entry(model.definition(id)).or_default().push(id);
            }
        }
        aliases.retain(|_, aliases| aliases.len() >= MIN_ALIASES);
        let has_args = |id: &ObjectId| super::has_args(model.ir[*id].usage);
        let numbered = aliases.values().enumerate();
        Self {
            definitions: (aliases.iter())
                .map(|(definition, aliases)| (*definition, aliases.iter().any(has_args)))
                .collect(),
            numbers: numbered
                .flat_map(|(number, aliases)| aliases.iter().map(move |id| (*id, number)))
                .collect(),
        }
    }

    pub fn of(&self, alias: ObjectId) -> Option<usize> {
        self.numbers.get(&alias).copied()
    }

    pub fn imports<'m>(&self, model: &'m Model) -> impl Iterator<Item = Abbreviation<'m>> {
        let import = |(number, &(id, has_args))| {
            let item = Item::Object(id);
            let args = model.beside(item, model.names.companion(item, Companion::Args));
            Abbreviation {
                number,
                target: model.path(item),
                args: bool::then_some(has_args, args),
            }
        };
        self.definitions.iter().enumerate().map(import)
    }
}
