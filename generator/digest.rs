//! Tells whether something changed since the last run.

use std::hash::Hash;

use xxhash_rust::xxh3::Xxh3Default;

pub type Digest = u128;

pub fn digest(value: impl Hash) -> Digest {
    let mut hasher = Xxh3Default::new();
    value.hash(&mut hasher);
    hasher.digest128()
}
