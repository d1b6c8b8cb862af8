//! Splits a large SDK into crates, which the SDK's own crate exports as if they were its modules.
//!
//! rustc holds a whole crate in memory and checks it on one core. Apart, modules build side by
//! side, and turning one on leaves the others built.

use std::collections::{BTreeMap, BTreeSet};

use super::budget;
use super::features::{Features, Top, Unit, feature};
use super::{Model, names};
use crate::ir::{Id, Ir, Item, Owner, Package, PackageId, Table};

/// A single crate with more properties than this takes rustc over a gigabyte.
const MAX_PROPERTIES: usize = 20_000;

/// What the name of each pack's folder starts with.
pub const PACK_PREFIX: &str = "_pack_";

/// A crate that holds one top-level module, or several that refer to each other, or a pack of them.
pub struct Part<'a> {
    pub tops: BTreeSet<Top<'a>>,
    pub items: Vec<Item>,
    /// The modules outside the part that it refers to, in this package and in others.
    pub needs: BTreeSet<Unit<'a>>,
    pub crate_name: String,
    /// The part's folder within `crates/`.
    pub folder: String,
    /// Whether the modules are together only to keep the crates few. Each is then a feature of the
    /// part, so that a program compiles no more than it would with a crate for each.
    pub is_pack: bool,
}

impl Part<'_> {
    /// A part with this name, and nothing in it yet.
    pub fn named(package: &Package, name: &str) -> Self {
        let folder = names::folder(name);
        Self {
            tops: BTreeSet::new(),
            items: Vec::new(),
            needs: BTreeSet::new(),
            // With one dash, the module `build` of `docker` would be the package `docker-build`.
            crate_name: format!("{}--{folder}", names::crate_name(package)),
            folder,
            is_pack: false,
        }
    }

    pub fn crate_ident(&self) -> String {
        names::crate_ident(&self.crate_name)
    }

    /// The path from the SDK's folder to the part's.
    pub fn path(&self) -> String {
        format!("crates/{}", self.folder)
    }

    pub fn is_root(&self) -> bool {
        self.tops.contains(&None)
    }

    pub fn modules(&self) -> impl Iterator<Item = &str> {
        self.tops.iter().flatten().copied()
    }

    /// How another crate names the feature for one of this part's modules, if it has features.
    pub fn feature_for(&self, module: &str) -> Option<String> {
        (self.is_pack).then(|| format!("{}/{}", self.crate_name, feature(module)))
    }
}

pub struct Parts<'a> {
    /// The root's part, and then the others in order of name.
    pub all: Vec<Part<'a>>,
    by_top: BTreeMap<Top<'a>, usize>,
}

impl<'a> Parts<'a> {
    /// Makes the root's part, and at most `max_others` more.
    pub fn new(
        model: &'a Model,
        id: PackageId,
        items: &[Item],
        features: &Features<'a>,
        max_others: usize,
    ) -> Self {
        let mut by_module: BTreeMap<Top, Vec<Item>> = BTreeMap::new();
        for &item in items {
            let top = model.names.item(item).module.top();
            by_module.entry(top).or_default().push(item);
        }
        let items_of = |tops: &BTreeSet<Top<'a>>| -> Vec<Item> {
            let lists = tops.iter().filter_map(|top| by_module.get(top));
            lists.flatten().copied().collect()
        };
        let mut contents = cycles(id, features);
        let has_packs = contents.len() - 1 > max_others;
        if has_packs {
            // The root's cycle is first. A pack of neighbours needs only the packs before it.
            let others = contents.split_off(1);
            let size = |tops: &_| budget::size(model.ir, items_of(tops).into_iter());
            let runs = budget::runs(&others, max_others, size).into_iter();
            contents.extend(runs.map(|run| run.iter().flatten().copied().collect()));
        } else {
            contents.sort();
        }
        let mut by_top = BTreeMap::new();
        let mut all = Vec::new();
        for (number, tops) in contents.iter().enumerate() {
            by_top.extend(tops.iter().map(|top| (*top, all.len())));
            let needs = tops.iter().flat_map(|top| needs(id, features, *top));
            let is_outside = |(package, top): &Unit| *package != id || !tops.contains(top);
            // No module's name starts with an underscore and a letter.
            let name = match tops.first().copied().flatten() {
                None => "_root".to_owned(),
                Some(_) if has_packs => format!("{PACK_PREFIX}{number}"),
                Some(module) => module.to_owned(),
            };
            all.push(Part {
                tops: tops.clone(),
                items: items_of(tops),
                is_pack: has_packs && number > 0,
                needs: needs.filter(is_outside).collect(),
                ..Part::named(&model.ir[id], &name)
            });
        }
        Self { all, by_top }
    }

    pub fn holding(&self, top: Top<'a>) -> &Part<'a> {
        &self.all[self.by_top[&top]]
    }
}

/// The modules that `top` needs. They always include the root, which has the package's descriptor.
fn needs<'a>(
    id: PackageId,
    features: &Features<'a>,
    top: Top<'a>,
) -> impl Iterator<Item = Unit<'a>> {
    features.needs(top).chain([(id, None)])
}

/// The top-level modules, grouped by the cycles that they form. Crates cannot form a cycle, so no
/// group is divided. A group comes after all that it needs.
fn cycles<'a>(id: PackageId, features: &Features<'a>) -> Vec<BTreeSet<Top<'a>>> {
    let tops: Table<Top> = features.tops().collect();
    let nodes = &BTreeMap::from_iter(tops.iter().map(|(node, top)| (*top, node)));
    let edges = tops.iter().flat_map(|(node, top)| {
        let needed = needs(id, features, *top).filter(|(package, _)| *package == id);
        needed.map(move |(_, other)| (node, nodes[&other]))
    });
    let members = |group: Vec<Id<_>>| group.into_iter().map(|node| tops[node]).collect();
    tops.groups(edges).into_iter().map(members).collect()
}

/// Whether `items` have too many properties for one crate.
pub fn is_large(ir: &Ir, items: impl Iterator<Item = Item>) -> bool {
    let lists = items.flat_map(|item| Owner::Item(item).lists());
    let mut counts = lists.map(|list| list.properties(ir).len());
    // Counting stops at the limit, so asking again and again costs little.
    counts
        .try_fold(MAX_PROPERTIES, usize::checked_sub)
        .is_none()
}
