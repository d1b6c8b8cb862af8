//! Says which blocks each group may describe, by its labels and by the names that it lists.

use super::HashSet;
use super::entry::keys;
use super::groups::Group;
use super::label::{Candidate, Label};
use super::outline::{Outline, Side};
use super::tree::{NodeId, ROOT, Tree};

/// A shorter list that repeats the member's own keys is as likely to be some block's.
const MIN_VARIANT: usize = 8;

/// A group, with the blocks that it may describe.
pub struct Topic<'a> {
    pub group: Group<'a>,
    pub subject: Subject,
    /// The names that the group's labels give, which entries may refer to it by.
    pub names: Vec<String>,
    /// The labels of the headings above the group's own.
    pub context: Vec<Label>,
}

pub enum Subject {
    /// The member itself.
    Root,
    Blocks(Vec<Candidate>),
    /// The labels name no block that has these properties.
    Unknown,
}

impl<'a> Group<'a> {
    /// The key that each entry starts with.
    pub fn keys(&self) -> impl Iterator<Item = &'a str> {
        let names = self.entries.iter().flat_map(|entry| &entry.lead.names);
        names.filter_map(|name| keys(name).next())
    }

    /// How many of the entries name a field of `node`.
    pub fn fit(&self, tree: &Tree, node: NodeId) -> usize {
        let node = &tree.nodes[node];
        self.keys()
            .filter(|key| node.position(key).is_some())
            .count()
    }

    fn join(&mut self, next: Self) {
        self.entries.extend(next.entries);
        self.notes.extend(next.notes);
    }

    fn best_fit(&self, tree: &Tree, candidates: &[Candidate]) -> usize {
        let fits = candidates
            .iter()
            .map(|candidate| self.fit(tree, candidate.node));
        fits.max().unwrap_or(0)
    }
}

/// The groups' topics. A group that only goes on with the one before is joined to that.
pub fn topics<'a>(groups: Vec<Group<'a>>, outline: &Outline, tree: &Tree) -> Vec<Topic<'a>> {
    let mut topics: Vec<Topic> = Vec::new();
    let mut in_root = HashSet::default();
    for group in groups {
        let mut headings = headings(&group, outline, tree);
        let intros = Vec::from_iter(
            group
                .intros
                .iter()
                .rev()
                .map(|intro| Label::new(intro, tree)),
        );
        let evidence = Evidence {
            group: &group,
            tree,
            in_root: &in_root,
        };
        let heading = headings.first().filter(|_| group.is_first);
        let labels = || heading.into_iter().chain(&intros);
        let names = Vec::from_iter(labels().flat_map(|label| label.marked.clone()));
        // All that stands under a block's whole path is that block's.
        let is_under_path =
            intros.is_empty() && headings.first().is_some_and(|label| label.is_absolute);
        let mut previous = topics.last_mut().filter(|_| !group.is_first);
        if let Some(previous) = previous.take_if(|_| is_under_path) {
            previous.group.join(group);
            continue;
        }
        let subject = match evidence.named(labels(), headings.is_empty() && group.is_first) {
            Some(candidates) => Subject::Blocks(candidates),
            None if group.is_first && headings.is_empty() && !evidence.declares_block(&intros) => {
                Subject::Root
            }
            None if evidence.declares_block(&intros) => Subject::Unknown,
            None => match previous {
                Some(previous) if evidence.goes_on_with(previous, !headings.is_empty()) => {
                    previous.group.join(group);
                    continue;
                }
                _ if evidence.is_of_root(headings.is_empty()) => Subject::Root,
                _ => Subject::Unknown,
            },
        };
        if matches!(subject, Subject::Root) {
            in_root.extend(group.keys().map(|key| (group.side, key)));
        }
        headings.drain(..usize::from(heading.is_some()));
        topics.push(Topic {
            group,
            subject,
            names,
            context: headings,
        });
    }
    topics
}

/// The labels of the headings that the group is under, innermost first, but for generic ones.
fn headings(group: &Group, outline: &Outline, tree: &Tree) -> Vec<Label> {
    let sections = &outline.sections;
    let chain = std::iter::successors(Some(&sections[group.section]), |section| {
        Some(&sections[section.parent?])
    });
    let telling = chain.filter(|section| !section.is_generic);
    telling
        .map(|section| Label::new(&section.title, tree))
        .collect()
}

struct Evidence<'e, 'a> {
    group: &'e Group<'a>,
    tree: &'e Tree<'e>,
    /// The keys that earlier groups of the member itself have listed.
    in_root: &'e HashSet<(Side, &'a str)>,
}

impl Evidence<'_, '_> {
    /// The blocks of the label that fits the entries best, unless the member itself fits better.
    /// `opens_list` says that the group is the first under a generic heading.
    fn named<'l>(
        &self,
        labels: impl Iterator<Item = &'l Label>,
        opens_list: bool,
    ) -> Option<Vec<Candidate>> {
        let Self { group, tree, .. } = *self;
        let mut best: Option<((usize, usize, bool), Vec<Candidate>)> = None;
        for label in labels {
            let candidates = label.candidates(tree);
            let qualifiers = candidates
                .iter()
                .map(|candidate| candidate.qualifiers)
                .max();
            let fit = group.best_fit(tree, &candidates);
            let rank = (fit, qualifiers.unwrap_or(0), !label.marked.is_empty());
            if fit > 0 && best.as_ref().is_none_or(|(best, _)| rank > *best) {
                best = Some((rank, candidates));
            }
        }
        let ((fit, _, is_marked), mut candidates) = best?;
        let root_fit = group.fit(tree, ROOT) + usize::from(opens_list && !is_marked);
        if root_fit > fit && !self.repeats_root() {
            return None;
        }
        // A block that is named around another only says where that one is.
        let inner = candidates
            .iter()
            .filter(|inner| inner.qualifiers > 0 && group.fit(tree, inner.node) == fit);
        let around: HashSet<NodeId> = inner.flat_map(|inner| tree.ancestors(inner.node)).collect();
        candidates.retain(|candidate| !around.contains(&candidate.node));
        Some(candidates)
    }

    /// Whether an introduction says that the entries are those of some block.
    fn declares_block(&self, intros: &[Label]) -> bool {
        let Some((label, text)) = intros.first().zip(self.group.intros.last()) else {
            return false;
        };
        let is_conditional = [
            "If ",
            "When ",
            "For ",
            "The following",
            "In addition",
            "This ",
        ];
        let is_all_root = self.group.fit(self.tree, ROOT) == self.group.keys().count();
        !label.marked.is_empty()
            // As in "`id` is set to the pen's ID. In addition, the following attributes are exported:"
            && !text.contains(". In addition")
            && !is_conditional.iter().any(|start| text.starts_with(start))
            && (text.contains("block") || !is_all_root || self.repeats_root())
            && !(self.group.is_first
                && self.in_root.is_empty()
                && self.group.fit(self.tree, ROOT) > 0)
    }

    fn repeats_root(&self) -> bool {
        let group = self.group;
        let repeats = group
            .keys()
            .filter(|key| self.in_root.contains(&(group.side, key)));
        2 * repeats.count() >= group.fit(self.tree, ROOT).max(1)
    }

    /// Whether a group that names no block adds to the one before it.
    fn goes_on_with(&self, previous: &Topic, is_under_heading: bool) -> bool {
        let Self { group, tree, .. } = *self;
        let earlier: HashSet<&str> = previous.group.keys().collect();
        if group.keys().any(|key| earlier.contains(key)) {
            return false;
        }
        let root_fit = if self.repeats_root() {
            0
        } else {
            group.fit(tree, ROOT)
        };
        match &previous.subject {
            Subject::Root => false,
            Subject::Unknown => is_under_heading && root_fit == 0,
            Subject::Blocks(candidates) => {
                let fit = group.best_fit(tree, candidates);
                2 * fit > group.keys().count() && fit + usize::from(is_under_heading) > root_fit
            }
        }
    }

    /// Whether a group that names no block lists more of the member's own properties. Under a
    /// heading of its own, it must fit no block as well.
    fn is_of_root(&self, is_under_generic_heading: bool) -> bool {
        let Self { group, tree, .. } = *self;
        let fit = group.fit(tree, ROOT);
        let count = group.keys().count();
        let rival = || {
            let fits = (1..tree.nodes.len()).map(|node| group.fit(tree, node));
            fits.max().unwrap_or(0)
        };
        if group.entries.is_empty() {
            true
        } else if self.repeats_root() {
            // A page may list the member's arguments anew for each way to use it.
            fit >= MIN_VARIANT && 8 * fit >= 7 * count && fit > 2 * rival()
        } else {
            2 * fit >= count && fit + usize::from(is_under_generic_heading) > rival()
        }
    }
}
