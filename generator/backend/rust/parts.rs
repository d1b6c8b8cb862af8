//! Splits a large SDK into crates, which the SDK's own crate exports as if they were its modules.
//!
//! rustc holds a whole crate in memory and checks it on one core. Apart, modules build side by
//! side, and turning one on leaves the others built.

use std::collections::{BTreeMap, BTreeSet};

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;

use super::Crate;
use super::features::{Features, Top, Unit};
use super::names;
use crate::ir::Item;

/// A single crate with more properties than this takes rustc over a gigabyte.
const MAX_PROPERTIES: usize = 20_000;

/// A crate that holds one top-level module, or several that refer to each other.
pub struct Part<'a> {
    pub tops: BTreeSet<Top<'a>>,
    pub items: Vec<Item>,
    /// What it refers to outside itself, in this package and in others.
    pub needs: BTreeSet<Unit<'a>>,
    pub crate_name: String,
    /// Its folder within `crates/`.
    pub folder: String,
}

impl Part<'_> {
    pub fn crate_ident(&self) -> String {
        self.crate_name.replace('-', "_")
    }

    /// A path from the SDK's folder.
    pub fn file(&self, path: &str) -> String {
        format!("crates/{}/{path}", self.folder)
    }

    pub fn is_root(&self) -> bool {
        self.tops.contains(&None)
    }

    pub fn modules(&self) -> impl Iterator<Item = &str> {
        self.tops.iter().flatten().copied()
    }
}

pub struct Parts<'a> {
    /// In order of their first module, so the root's comes first.
    pub all: Vec<Part<'a>>,
    by_top: BTreeMap<Top<'a>, usize>,
}

impl<'a> Parts<'a> {
    /// `None` if the SDK is to stay one crate. Unless `split` says, its size decides.
    pub fn new(krate: &'a Crate, features: &Features<'a>, split: Option<bool>) -> Option<Self> {
        if !split.unwrap_or_else(|| count_properties(krate) > MAX_PROPERTIES) {
            return None;
        }
        let groups = groups(krate, features);
        let mut by_top = BTreeMap::new();
        let mut all = Vec::new();
        for tops in &groups {
            by_top.extend(tops.iter().map(|top| (*top, all.len())));
            let needs = tops.iter().flat_map(|top| needs(krate, features, *top));
            let is_outside = |(package, top): &Unit| *package != krate.id || !tops.contains(top);
            // No module's name starts with an underscore and a letter.
            let folder = names::folder(tops.first().copied().flatten().unwrap_or("_root"));
            all.push(Part {
                tops: tops.clone(),
                items: Vec::new(),
                needs: needs.filter(is_outside).collect(),
                // With one dash, the module `build` of `docker` would be the package `docker-build`.
                crate_name: format!("{}--{folder}", names::crate_name(&krate.ir[krate.id])),
                folder,
            });
        }
        for &item in &krate.items {
            let top = krate.names.item(item).module.top();
            all[by_top[&top]].items.push(item);
        }
        (all.len() > 1).then_some(Self { all, by_top })
    }

    pub fn holding(&self, top: Top<'a>) -> &Part<'a> {
        &self.all[self.by_top[&top]]
    }
}

/// Every module needs the root, which has the package's descriptor.
fn needs<'a>(
    krate: &Crate,
    features: &Features<'a>,
    top: Top<'a>,
) -> impl Iterator<Item = Unit<'a>> {
    features.needs(top).chain([(krate.id, None)])
}

/// Crates cannot form a cycle, so the modules of each cycle stay together.
fn groups<'a>(krate: &Crate, features: &Features<'a>) -> BTreeSet<BTreeSet<Top<'a>>> {
    let mut graph = DiGraph::<Top, ()>::new();
    let nodes = BTreeMap::from_iter(features.tops().map(|top| (top, graph.add_node(top))));
    for (top, node) in &nodes {
        let needed = needs(krate, features, *top).filter(|(package, _)| *package == krate.id);
        graph.extend_with_edges(needed.map(|(_, other)| (*node, nodes[&other])));
    }
    let tops = |group: Vec<_>| group.into_iter().map(|node| graph[node]).collect();
    kosaraju_scc(&graph).into_iter().map(tops).collect()
}

fn count_properties(krate: &Crate) -> usize {
    let count = |item: &Item| match *item {
        Item::Resource(id) => {
            let resource = &krate.ir[id];
            let state = resource.state.as_ref().map_or(0, |it| it.properties.len());
            resource.inputs.len() + resource.outputs.len() + state
        }
        Item::Function(id) => krate.ir[id].parameters().len(),
        Item::Object(id) => krate.ir[id].properties.len(),
        Item::Enum(_) => 0,
    };
    krate.items.iter().map(count).sum()
}
