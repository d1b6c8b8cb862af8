use crate::digest::{Digest, digest_of_text};
use crate::maps::{HashMap, HashSet};

/// A name that something would like, and how strong its claim is.
pub struct Wish {
    pub name: String,
    pub claim: Claim,
}

/// Strongest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    /// The schema spells it the usual way, so it is the least likely to be the newcomer.
    Regular,
    Declared,
    /// Made by adding a suffix to another name.
    Derived,
}

/// Hands out distinct names within one Rust scope.
#[derive(Default)]
pub struct Namespace {
    /// The digests of the names that are taken. Copies of the names could take tens of megabytes.
    taken: HashSet<Digest>,
    next_number: HashMap<String, usize>,
}

impl Namespace {
    pub fn reserving(names: impl IntoIterator<Item: AsRef<str>>) -> Self {
        Self {
            taken: (names.into_iter())
                .map(|name| digest_of_text(name.as_ref()))
                .collect(),
            ..Self::default()
        }
    }

    /// A name for each wish, in order. The strongest claim gets the name, and the others a number.
    ///
    /// Numbers are given last, so a clash never takes the name that a third item wished for.
    pub fn settle(&mut self, wishes: impl IntoIterator<Item = Wish>) -> Vec<String> {
        let mut wishes = Vec::from_iter(wishes);
        let mut order = Vec::from_iter(0..wishes.len());
        self.taken.reserve(wishes.len());
        order.sort_by_key(|index| wishes[*index].claim);
        order.retain(|index| !self.taken.insert(digest_of_text(&wishes[*index].name)));
        for index in order {
            wishes[index].name = self.numbered(&wishes[index].name);
        }
        wishes.into_iter().map(|wish| wish.name).collect()
    }

    fn numbered(&mut self, name: &str) -> String {
        let is_snake = !name.starts_with(|c: char| c.is_ascii_uppercase());
        let stem = name.trim_end_matches('_');
        let joint = if is_snake || stem.ends_with(|c: char| c.is_ascii_digit()) {
            "_"
        } else {
            ""
        };
        let number = self.next_number.entry(name.to_owned()).or_insert(2);
        loop {
            let candidate = format!("{stem}{joint}{number}");
            *number += 1;
            if self.taken.insert(digest_of_text(&candidate)) {
                return candidate;
            }
        }
    }
}

impl Wish {
    pub fn derived(name: String) -> Self {
        Self {
            name,
            claim: Claim::Derived,
        }
    }

    /// `name`, made from the schema's `original`; it is regular if it is `original` itself.
    pub fn declared(name: String, original: &str) -> Self {
        let claim = if name == original {
            Claim::Regular
        } else {
            Claim::Declared
        };
        Self { name, claim }
    }

    /// `name`, made from the schema's `original`; it is regular if that is its plain camelCase.
    pub fn snake(name: String, original: &str) -> Self {
        let mut follows_gap = false;
        let camel = name.chars().filter_map(|c| {
            let capital = std::mem::replace(&mut follows_gap, c == '_');
            (c != '_').then(|| if capital { c.to_ascii_uppercase() } else { c })
        });
        let claim = if camel.eq(original.chars()) {
            Claim::Regular
        } else {
            Claim::Declared
        };
        Self { name, claim }
    }
}
