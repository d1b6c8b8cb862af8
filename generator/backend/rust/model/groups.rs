//! Splits a large root module into groups, by the first word of each member's name.
//!
//! A group is a Cargo feature. It holds its members and the types that nothing else needs, so no
//! group depends on another. All the rest is in the root's part, which is always compiled.

use std::collections::BTreeSet;

use super::parts::is_large;
use super::{Model, ModulePath, names};
use crate::ir::{Ir, Item, ItemMap, PackageId};
use crate::maps::HashSet;

/// The feature that limits the build to the chosen groups, and that each group's feature turns on.
/// Without it every group is compiled, so a program that turns the default features off and names
/// no group has the whole root module.
pub const ONLY_CHOSEN: &str = "only-chosen";

#[derive(Default)]
pub struct Groups {
    /// The groups of the whole package in order, selected or not, so that a selection takes no
    /// feature away.
    pub all: Vec<String>,
    holders: ItemMap<Holder>,
}

/// The group that holds an item, by its position. `None` is for an item that is always compiled.
type Holder = Option<usize>;

impl Groups {
    /// Assigns `items` to groups. `split` says whether to split the root module, and `None` leaves
    /// that to its size.
    pub fn new(model: &Model, id: PackageId, items: &[Item], split: Option<bool>) -> Self {
        let ir = model.ir;
        let mut groups = Self {
            all: Vec::from_iter(group_names(ir, id, split)),
            ..Self::default()
        };
        if groups.all.is_empty() {
            return groups;
        }
        let is_root_type = |item: &Item| {
            matches!(item, Item::Object(_) | Item::Enum(_)) && ir.decl(*item).module.is_empty()
        };
        let (types, others): (Vec<_>, Vec<_>) = items.iter().copied().partition(is_root_type);
        let mut claims = groups.own_claims(ir, id, others);
        for variable in &ir[id].config {
            variable.ty.each_item(&mut |item| claims.push((item, None)));
        }
        groups.spread(model, id, claims);
        let unreached = types
            .into_iter()
            .filter(|item| groups.holders.get(*item).is_none());
        groups.spread(model, id, groups.own_claims(ir, id, unreached.collect()));
        groups
    }

    pub fn of(&self, item: Item) -> Option<&str> {
        Some(&self.all[(*self.holders.get(item)?)?])
    }

    fn own_claims(&self, ir: &Ir, id: PackageId, items: Vec<Item>) -> Vec<(Item, Holder)> {
        let provider = ir[id].provider.map(Item::Resource);
        let claim = |item| {
            let decl = ir.decl(item);
            let is_free = decl.module.is_empty() && Some(item) != provider;
            let word = is_free.then(|| names::leading_word(&decl.name));
            (
                item,
                word.and_then(|word| self.all.binary_search(&word).ok()),
            )
        };
        items.into_iter().map(claim).collect()
    }

    /// Gives each claimed item, and all that it needs, to the group that claims it. An item with
    /// two claimants is always compiled, so its holder changes at most twice.
    fn spread(&mut self, model: &Model, id: PackageId, mut claims: Vec<(Item, Holder)>) {
        while let Some((item, claimant)) = claims.pop() {
            let holder = match self.holders.get(item) {
                _ if model.ir.decl(item).package != id => continue,
                Some(holder) if holder.is_none() || *holder == claimant => continue,
                Some(_) => None,
                None => claimant,
            };
            let pass_on = &mut |next| claims.push((next, holder));
            model.ir.each_reference(item, pass_on);
            pass_on(model.defining(item));
            *self.holders.slot(item) = Some(holder);
        }
    }
}

/// The names of a package's groups, or none if its root module stays whole. A word that is already
/// a module's feature makes no group.
pub fn group_names(ir: &Ir, id: PackageId, split: Option<bool>) -> BTreeSet<String> {
    let in_root = |item: &Item| ir.decl(*item).module.is_empty() && ir.is_generated(*item);
    let tops = top_modules(ir, id);
    let is_split = match split {
        Some(false) => false,
        Some(true) if tops.is_empty() => true,
        _ => is_large(ir, ir.items(id).filter(in_root)),
    };
    let members = ir.members(id).filter(|item| is_split && in_root(item));
    let words = members.map(|item| names::leading_word(&ir.decl(item).name));
    words.filter(|word| !tops.contains(word)).collect()
}

/// The Rust names of a package's top-level modules.
pub fn top_modules(ir: &Ir, id: PackageId) -> BTreeSet<String> {
    let mut seen = HashSet::default();
    let modules = ir.items(id).map(|item| &ir.decl(item).module);
    let distinct = modules.filter(|module| !module.is_empty() && seen.insert(*module));
    distinct
        .filter_map(|module| ModulePath::of(module).top().map(str::to_owned))
        .collect()
}
