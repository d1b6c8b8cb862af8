//! Short stand-ins for long values. They tell whether a name is taken, or a file has changed.

use std::hash::{Hash, Hasher};

use xxhash_rust::xxh3::{Xxh3Default, xxh3_128};

pub type Digest = u128;

/// How many bytes are gathered for xxh3 at a time. It is slow to take the single bytes that most
/// of a spec's fields hash as.
const BATCH: usize = 4096;

pub fn digest(value: impl Hash) -> Digest {
    let mut hasher = Batches::default();
    value.hash(&mut hasher);
    hasher.digest()
}

/// Like [`digest`], and far quicker for a short text.
pub fn digest_of_text(text: &str) -> Digest {
    xxh3_128(text.as_bytes())
}

#[derive(Default)]
struct Batches {
    done: Xxh3Default,
    pending: Vec<u8>,
}

impl Batches {
    fn digest(&self) -> Digest {
        let mut all = self.done.clone();
        all.update(&self.pending);
        all.digest128()
    }
}

impl Hasher for Batches {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        if self.pending.len() + bytes.len() <= BATCH {
            return self.pending.extend_from_slice(bytes);
        }
        self.done.update(&self.pending);
        self.done.update(bytes);
        self.pending.clear();
    }

    fn finish(&self) -> u64 {
        self.digest() as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn batches_change_no_digest() {
        let value = Vec::from_iter((0..99).map(|count| (count, "text ".repeat(count * 11))));
        let mut direct = Xxh3Default::new();
        value.hash(&mut direct);
        assert_eq!(digest(&value), direct.digest128());
    }
}
