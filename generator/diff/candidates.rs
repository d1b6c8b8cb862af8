//! Spares a comparison of two unions from trying each member of one with each of the other.

use std::collections::HashMap;
use std::hash::Hash;

/// The members of a union. One that has a key can only match a type with the same key, or with none.
pub struct Candidates<K> {
    keyed: HashMap<K, Vec<usize>>,
    others: Vec<usize>,
    count: usize,
}

impl<K: Hash + Eq> Candidates<K> {
    pub fn new(keys: impl ExactSizeIterator<Item = Option<K>>) -> Self {
        let (mut keyed, mut others, count) = (HashMap::new(), Vec::new(), keys.len());
        for (at, key) in keys.enumerate() {
            match key {
                Some(key) => keyed.entry(key).or_insert_with(Vec::new).push(at),
                None => others.push(at),
            }
        }
        Self {
            keyed,
            others,
            count,
        }
    }

    /// The positions of those that a type with this key may match.
    pub fn of(&self, key: Option<K>) -> Vec<usize> {
        let Some(key) = key else {
            return Vec::from_iter(0..self.count);
        };
        let keyed = self.keyed.get(&key).into_iter().flatten();
        keyed.chain(&self.others).copied().collect()
    }
}
