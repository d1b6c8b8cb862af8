//! Chooses the groups that describe a block, among all that may. What stays in doubt is left out.

use std::sync::LazyLock;

use regex::Regex;

use super::super::field::FieldType;
use super::groups::Entry;
use super::outline::{Outline, Side};
use super::subject::{Subject, Topic};
use super::tree::{NodeId, Tree, stem};
use super::{HashMap, HashSet, pattern};

/// A list this long that names no block may serve several, as a "Cache Behavior" serves the default
/// one and the ordered ones. A shorter list may fit them by chance.
const MIN_SHARED: usize = 6;

/// The topics that may describe each block.
pub struct Claims<'t, 'a> {
    topics: &'t [Topic<'a>],
    tree: &'t Tree<'t>,
    by_node: HashMap<NodeId, Vec<Claim>>,
    /// The topics by the stem of each anchor, heading and name that only one on its side has.
    by_target: HashMap<(Side, String), Option<usize>>,
    /// The positions of the entries with each name, in order.
    positions: HashMap<&'a str, Vec<usize>>,
}

#[derive(Clone, Copy)]
struct Claim {
    topic: usize,
    ground: Ground,
}

/// Why a topic may describe a block, from the weakest reason to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Ground {
    /// It names no block, and lists this one's properties.
    Shape,
    /// It has the block's name, or the block's own entry refers to it.
    Name,
    /// It names this many of the blocks around the block too.
    Path(usize),
}

/// How well a claim holds. The fields are compared in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    ground: Ground,
    /// The share of the topic's entries that the block has, in percent.
    fit: usize,
    is_referred_to: bool,
    /// How many of the block's properties the topic lists.
    coverage: usize,
    /// How many of the blocks around the block the headings above the topic name.
    context: usize,
    /// Whether the block's entry is the last with its name before the topic.
    is_next: bool,
}

/// A topic that describes a block, and those of its entries that can be trusted.
pub struct Chosen<'t, 'a> {
    pub topic: &'t Topic<'a>,
    pub entries: Vec<&'t Entry<'a>>,
}

impl<'t, 'a> Claims<'t, 'a> {
    pub fn new(topics: &'t [Topic<'a>], outline: &Outline, tree: &'t Tree<'t>) -> Self {
        let mut claims = Self {
            topics,
            tree,
            by_node: HashMap::default(),
            by_target: HashMap::default(),
            positions: HashMap::default(),
        };
        for (index, topic) in topics.iter().enumerate() {
            claims.note_positions(topic.group.entries.iter());
            if !matches!(topic.subject, Subject::Root) {
                claims.note_targets(index, outline);
            }
            claims.claim_named(index);
        }
        let unclaimed = (1..tree.nodes.len()).filter(|node| !claims.by_node.contains_key(node));
        let unclaimed = Vec::from_iter(unclaimed);
        for (index, topic) in topics.iter().enumerate() {
            if matches!(topic.subject, Subject::Unknown) && !is_about_map(topic, tree) {
                claims.claim_by_shape(index, &unclaimed);
            }
        }
        claims
    }

    fn note_positions(&mut self, entries: impl Iterator<Item = &'t Entry<'a>>) {
        let mut pending = Vec::from_iter(entries);
        pending.reverse();
        while let Some(entry) = pending.pop() {
            let positions = self.positions.entry(entry.lead.names[0]).or_default();
            positions.push(entry.position);
            pending.extend(Vec::from_iter(entry.children()).into_iter().rev());
        }
    }

    fn note_targets(&mut self, index: usize, outline: &Outline) {
        let Topic { group, names, .. } = &self.topics[index];
        let sections = &outline.sections;
        let own = &sections[group.section];
        let section = own
            .parent
            .filter(|_| own.is_generic)
            .map_or(own, |parent| &sections[parent]);
        let title = group.is_first.then_some(section.title.as_str());
        let targets = group.anchors.iter().copied().chain(title);
        for target in targets.chain(names.last().map(String::as_str)) {
            let holder = self.by_target.entry((group.side, stem(target)));
            let holder = holder.or_insert(Some(index));
            holder.take_if(|holder| *holder != index);
        }
    }

    /// A topic describes the namesakes that it fits best, and others that it fits nearly as well.
    fn claim_named(&mut self, index: usize) {
        let Topic {
            group,
            subject: Subject::Blocks(candidates),
            ..
        } = &self.topics[index]
        else {
            return;
        };
        let fits = Vec::from_iter(
            candidates
                .iter()
                .map(|candidate| group.fit(self.tree, candidate.node)),
        );
        let best = fits.iter().copied().max().unwrap_or(0);
        for (candidate, fit) in candidates.iter().zip(fits) {
            let is_whole = fit > 1 && fit == self.tree.nodes[candidate.node].slots.len();
            if fit > 0 && (4 * fit >= 3 * best || is_whole) {
                let ground = match candidate.qualifiers {
                    0 => Ground::Name,
                    count => Ground::Path(count),
                };
                let claims = self.by_node.entry(candidate.node).or_default();
                claims.push(Claim {
                    topic: index,
                    ground,
                });
            }
        }
    }

    fn claim_by_shape(&mut self, index: usize, unclaimed: &[NodeId]) {
        let (group, tree) = (&self.topics[index].group, self.tree);
        let count = group.keys().count();
        let is_alike = |node: &&NodeId| {
            let (fit, size) = (group.fit(tree, **node), tree.nodes[**node].slots.len());
            4 * fit >= 3 * count && 2 * fit >= size && (fit > 1 || size == 1 && count == 1)
        };
        let alike = Vec::from_iter(unclaimed.iter().filter(is_alike).copied());
        let has_first_key = |node: &NodeId| tree.nodes[*node].key == tree.nodes[alike[0]].key;
        if count >= MIN_SHARED || alike.iter().all(has_first_key) {
            for node in alike {
                let claim = Claim {
                    topic: index,
                    ground: Ground::Shape,
                };
                self.by_node.entry(node).or_default().push(claim);
            }
        }
    }

    /// The topics that describe `node`, whose own entries are `holders`.
    pub fn choose(&self, node: NodeId, holders: &[&Entry]) -> Vec<Chosen<'t, 'a>> {
        let referred = Vec::from_iter(
            holders
                .iter()
                .flat_map(|holder| self.referred_to(holder, node)),
        );
        let mut claims = self.by_node.get(&node).cloned().unwrap_or_default();
        claims.retain(|claim| claim.ground > Ground::Shape || !referred.contains(&claim.topic));
        for &topic in &referred {
            if claims.iter().all(|claim| claim.topic != topic) {
                claims.push(Claim {
                    topic,
                    ground: Ground::Name,
                });
            }
        }
        let rank = |claim: Claim| {
            (
                self.rank(claim, node, holders, &referred),
                &self.topics[claim.topic],
            )
        };
        let mut ranked = Vec::from_iter(claims.into_iter().map(rank));
        ranked.sort_by_key(|(rank, _)| std::cmp::Reverse(*rank));
        let on = |side| {
            winners(
                ranked
                    .iter()
                    .copied()
                    .filter(move |(_, topic)| topic.group.side == side),
            )
        };
        let mut chosen = on(Side::Arguments);
        chosen.extend(on(Side::Attributes));
        chosen
    }

    /// The topics that an entry links to, or calls its block by the name of, and that fit `node`.
    fn referred_to(&self, holder: &Entry, node: NodeId) -> Vec<usize> {
        static REFERENCE: LazyLock<Regex> =
            pattern!(r"\]\(#[^()]+\)|`[0-9a-z_]+` (?:configuration )?(?:block|object)");
        let targets = |found: regex::Match| {
            let name = found.as_str().split('`').nth(1).unwrap_or(found.as_str());
            [Side::Arguments, Side::Attributes]
                .map(|side| *self.by_target.get(&(side, stem(name)))?)
        };
        let fits = |topic: &usize| {
            let group = &self.topics[*topic].group;
            let fit = group.fit(self.tree, node);
            4 * fit >= 3 * group.keys().count() || fit == self.tree.nodes[node].slots.len()
        };
        REFERENCE
            .find_iter(holder.lead.rest)
            .flat_map(targets)
            .flatten()
            .filter(fits)
            .collect()
    }

    fn rank(&self, claim: Claim, node: NodeId, holders: &[&Entry], referred: &[usize]) -> Rank {
        let Topic { group, context, .. } = &self.topics[claim.topic];
        let coverage = group.fit(self.tree, node);
        let positions = self.positions.get(self.tree.nodes[node].key);
        let before =
            positions.and_then(|all| all[..all.partition_point(|at| *at < group.position)].last());
        Rank {
            ground: claim.ground,
            fit: 100 * coverage / group.keys().count().max(1),
            is_referred_to: referred.contains(&claim.topic),
            coverage,
            context: context
                .iter()
                .map(|label| label.qualifiers(self.tree, node))
                .sum(),
            is_next: holders
                .iter()
                .any(|holder| Some(&holder.position) == before),
        }
    }
}

/// Whether the topic's labels name a map of plain values. Its entries are then that map's keys, or
/// a `key` and a `value`, and would fit a block only by chance.
fn is_about_map(topic: &Topic, tree: &Tree) -> bool {
    let mut slots = tree.fields().map(|field| tree.slot(field));
    slots.any(|slot| {
        matches!(slot.field.ty, FieldType::Map(_))
            && slot.child.is_none()
            && topic.names.iter().any(|name| name == slot.field.key)
    })
}

/// The best topic, and those that list only other properties. Where two that list the same ones
/// rank alike, only what both say is kept.
fn winners<'t, 'a>(ranked: impl Iterator<Item = (Rank, &'t Topic<'a>)>) -> Vec<Chosen<'t, 'a>> {
    let (mut chosen, mut listed): (Vec<(Rank, Chosen)>, HashSet<&str>) = Default::default();
    for (rank, topic) in ranked {
        let entries = &topic.group.entries;
        if topic.group.keys().any(|key| listed.contains(key)) {
            let texts: HashSet<&str> = entries
                .iter()
                .map(|entry| entry.block.text.as_str())
                .collect();
            for (_, rival) in chosen.iter_mut().filter(|(other, _)| *other == rank) {
                rival
                    .entries
                    .retain(|entry| texts.contains(entry.block.text.as_str()));
            }
        } else if chosen
            .first()
            .is_none_or(|(best, _)| rank.fit == 100 && rank.ground == best.ground)
        {
            listed.extend(topic.group.keys());
            let entries = entries.iter().collect();
            chosen.push((rank, Chosen { topic, entries }));
        }
    }
    chosen.into_iter().map(|(_, chosen)| chosen).collect()
}
