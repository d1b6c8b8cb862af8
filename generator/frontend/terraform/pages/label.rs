//! Finds the blocks that a heading or an introduction names.

use std::sync::LazyLock;

use regex::Regex;

use super::tree::{NodeId, ROOT, Tree, stem};
use super::{HashSet, pattern};

/// The most words that a block's name is looked for in.
const MAX_WORDS: usize = 8;
/// A label's mentions past this many are ignored.
const MAX_MENTIONS: usize = 32;

#[derive(Default)]
pub struct Label {
    /// The stems of the blocks that are named, in order.
    pub stems: Vec<String>,
    /// The names as they are written, if they are marked as names. The schema may lack them.
    pub marked: Vec<String>,
    /// Whether the names are a whole path from the member down.
    pub is_absolute: bool,
}

/// A block that a label may mean.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub node: NodeId,
    /// How many of the blocks around the node the label names too.
    pub qualifiers: usize,
}

impl Label {
    pub fn new(text: &str, tree: &Tree) -> Self {
        static TARGET: LazyLock<Regex> = pattern!(r"\]\([^()]*\)");
        static MARKED: LazyLock<Regex> =
            pattern!(r"`[^`]+`|\*\*[0-9A-Za-z_.]+\*\*|[0-9A-Za-z]+(?:[_.-]+[0-9A-Za-z]+)+");
        let text = TARGET.replace_all(text, "").replace('\\', "");
        let marked = MARKED.find_iter(&text).map(|found| found.as_str());
        let marked = marked
            .filter(|name| name.contains(['`', '*', '_', '.']) || text.len() < 2 * name.len() + 30);
        let is_part = |c: char| c.is_alphanumeric() || c == '_';
        let names = marked.flat_map(|name| name.split(|c| !is_part(c)));
        let names = names
            .filter(|name| name.contains(char::is_alphabetic))
            .take(MAX_MENTIONS);
        let marked = Vec::from_iter(names.map(str::to_owned));
        let is_block = |stem: &String| tree.by_stem.contains_key(stem);
        let mut stems = Vec::from_iter(marked.iter().map(|name| stem(name)).filter(is_block));
        if stems.is_empty() && !text.contains('`') && !tree.by_stem.is_empty() {
            stems = in_words(&text, tree);
        }
        Self {
            stems,
            marked,
            is_absolute: text.starts_with("Nested Schema for") && text.matches('`').count() == 2,
        }
    }

    /// The blocks that have one of the names. Of namesakes, only those stay whose surroundings the
    /// label names best.
    pub fn candidates(&self, tree: &Tree) -> Vec<Candidate> {
        let path = tree.follow(ROOT, self.marked.iter().map(String::as_str));
        let exact = path.and_then(|field| tree.slot(field).child);
        if self.is_absolute || exact.is_some() && self.marked.len() > 1 {
            let qualifiers = self.marked.len();
            return Vec::from_iter(exact.map(|node| Candidate { node, qualifiers }));
        }
        let mut candidates = Vec::new();
        for (index, name) in self.stems.iter().enumerate() {
            if self.stems[..index].contains(name) {
                continue;
            }
            let mut nodes = tree.by_stem[name].clone();
            // `rule` is not `rules`, where the member has both.
            let is_spelt =
                |node: &NodeId| self.marked.iter().any(|name| name == tree.nodes[*node].key);
            if nodes.iter().any(is_spelt) {
                nodes.retain(is_spelt);
            }
            let namesakes = Vec::from_iter(nodes.into_iter().map(|node| Candidate {
                node,
                qualifiers: if self.stems.len() > 1 {
                    self.qualifiers(tree, node)
                } else {
                    0
                },
            }));
            let most = namesakes.iter().map(|candidate| candidate.qualifiers).max();
            candidates.extend(
                namesakes
                    .iter()
                    .filter(|candidate| Some(candidate.qualifiers) == most),
            );
        }
        candidates
    }

    /// How many of the blocks around `node` are named.
    pub fn qualifiers(&self, tree: &Tree, node: NodeId) -> usize {
        let around = Vec::from_iter(tree.ancestors(node).map(|id| stem(tree.nodes[id].key)));
        self.stems
            .iter()
            .filter(|name| around.contains(name))
            .count()
    }
}

/// The blocks whose names are spelt out in words, as in "Required Status Checks". Longer names go
/// first.
fn in_words(text: &str, tree: &Tree) -> Vec<String> {
    static FILLER: LazyLock<Regex> = pattern!(
        r"(?-u)\bfollowing (?:\w+ )?(?:argument|attribute|field|parameter|propert|option)\w*|\b(?:argument|attribute)s? (?:reference|are|listed)|\bconfiguration block"
    );
    let text = text.to_ascii_lowercase();
    let text = FILLER.replace_all(&text, "");
    let words = text.split(|c: char| !c.is_alphanumeric());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    let initial = |word: &str| word.chars().flat_map(char::to_lowercase).next();
    let initials = HashSet::from_iter(tree.by_stem.keys().map(|stem| initial(stem)));
    let (mut stems, mut rest) = (Vec::new(), &words[..]);
    while !rest.is_empty() && stems.len() < MAX_MENTIONS {
        // Most words start no block's name, which their first letter shows.
        let may_start = initials.contains(&initial(rest[0]));
        let lengths = (1..=rest.len().min(MAX_WORDS)).rev().filter(|_| may_start);
        let mut runs = lengths.map(|length| (length, stem(&rest[..length].concat())));
        let found = runs.find(|(_, stem)| tree.by_stem.contains_key(stem));
        rest = &rest[found.as_ref().map_or(1, |(length, _)| *length)..];
        stems.extend(found.map(|(_, stem)| stem));
    }
    stems
}
