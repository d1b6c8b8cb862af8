//! Finds any number of texts in a message, in one pass over it.
//!
//! This is Aho and Corasick's automaton, built only as far as messages lead into it. Secrets and
//! messages arrive in turns, so an automaton that is built ahead would be built again and again.
//! It takes about 150 bytes for each byte of a text that a message has quoted.

use std::mem::take;
use std::ops::Range;
use std::sync::Arc;

/// A longer text, such as a whole file, would take too much memory in the tree.
const LONGEST_IN_TREE: usize = 8192;

/// The texts to find, as a tree of their prefixes.
pub struct Search {
    prefixes: Vec<Prefix>,
    /// The texts that are searched for one by one. Few messages are long enough to hold one.
    long_texts: Vec<Arc<str>>,
    /// How many texts have been added. Each one outdates the links of every prefix.
    version: usize,
}

/// An index into [`Search::prefixes`].
type PrefixId = usize;

const EMPTY: PrefixId = 0;

/// The first bytes of one or more of the texts.
#[derive(Default)]
struct Prefix {
    length: usize,
    is_whole_text: bool,
    /// The prefixes that are one byte longer, sorted by that byte.
    longer: Vec<(u8, PrefixId)>,
    /// The texts that start with this prefix, and that `longer` and `is_whole_text` do not cover yet.
    unsorted: Vec<Arc<str>>,
    links: Links,
}

#[derive(Default)]
struct Links {
    /// The [`Search::version`] that these links hold for.
    version: usize,
    /// The longest other prefix that this one ends with.
    fallback: PrefixId,
    /// The length of the longest text that this prefix ends with, or 0.
    found: usize,
}

impl Default for Search {
    fn default() -> Self {
        Self {
            prefixes: vec![Prefix::default()],
            long_texts: Vec::new(),
            version: 0,
        }
    }
}

impl Search {
    /// `text` must not be empty.
    pub fn add(&mut self, text: Arc<str>) {
        if text.len() > LONGEST_IN_TREE {
            return self.long_texts.push(text);
        }
        self.prefixes[EMPTY].unsorted.push(text);
        self.version += 1;
    }

    /// The places of the texts in `message`, in no order. One within another may be left out.
    pub fn places(&mut self, message: &str) -> impl Iterator<Item = Range<usize>> {
        let mut places = Vec::new();
        if message.len() > LONGEST_IN_TREE {
            for text in &self.long_texts {
                let starts = message.match_indices(&**text).map(|(start, _)| start);
                places.extend(starts.map(|start| start..start + text.len()));
            }
        }
        places.into_iter().chain(self.places_in_tree(message))
    }

    /// For each byte of `message` at which a text ends, the place of the longest such text.
    fn places_in_tree(&mut self, message: &str) -> impl Iterator<Item = Range<usize>> {
        self.sort_texts(EMPTY);
        let mut prefix = EMPTY;
        message.bytes().zip(1..).filter_map(move |(byte, end)| {
            prefix = self.step(prefix, byte);
            let length = self.prefixes[prefix].links.found;
            (length > 0).then_some(end - length..end)
        })
    }

    /// The longest prefix that `prefix` and then `byte` end with. Its links are up to date, and so
    /// are those of its fallbacks.
    fn step(&mut self, mut prefix: PrefixId, byte: u8) -> PrefixId {
        let mut outdated = Vec::new();
        let mut longest = loop {
            if let Ok(at) = self.prefixes[prefix].position_of(byte) {
                let (_, next) = self.prefixes[prefix].longer[at];
                if self.prefixes[next].links.version == self.version {
                    break next;
                }
                outdated.push(next);
            }
            if prefix == EMPTY {
                break EMPTY;
            }
            prefix = self.prefixes[prefix].links.fallback;
        };
        while let Some(next) = outdated.pop() {
            self.link(next, longest);
            longest = next;
        }
        longest
    }

    fn link(&mut self, id: PrefixId, fallback: PrefixId) {
        self.sort_texts(id);
        let found = match &self.prefixes[id] {
            prefix if prefix.is_whole_text => prefix.length,
            _ => self.prefixes[fallback].links.found,
        };
        self.prefixes[id].links = Links {
            version: self.version,
            fallback,
            found,
        };
    }

    /// Hands each unsorted text of a prefix on to the prefix that is one byte longer.
    fn sort_texts(&mut self, id: PrefixId) {
        for text in take(&mut self.prefixes[id].unsorted) {
            match text.as_bytes().get(self.prefixes[id].length) {
                Some(&byte) => self.lengthen(id, byte).unsorted.push(text),
                None => self.prefixes[id].is_whole_text = true,
            }
        }
    }

    fn lengthen(&mut self, id: PrefixId, byte: u8) -> &mut Prefix {
        let next = match self.prefixes[id].position_of(byte) {
            Ok(at) => self.prefixes[id].longer[at].1,
            Err(at) => {
                let (next, length) = (self.prefixes.len(), self.prefixes[id].length + 1);
                self.prefixes[id].longer.insert(at, (byte, next));
                self.prefixes.push(Prefix {
                    length,
                    ..Prefix::default()
                });
                next
            }
        };
        &mut self.prefixes[next]
    }
}

impl Prefix {
    /// Where `byte` is in `longer`, or else where it belongs.
    fn position_of(&self, byte: u8) -> Result<usize, usize> {
        self.longer.binary_search_by_key(&byte, |(own, _)| *own)
    }
}
