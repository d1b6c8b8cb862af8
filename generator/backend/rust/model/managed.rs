//! What a large SDK has so that provgen can choose its features for a program.
//!
//! A program asks for that with the feature [`MANAGED`]. rustc then compiles only the modules and
//! groups that are on, and rust-analyzer still sees them all.
//!
//! [`MANAGED`]: crate::dependents::MANAGED

use std::collections::BTreeMap;

use super::features::{Features, feature};
use super::groups::Groups;
use super::parts::is_large;
use super::{Companion, Model, names};
use crate::dependents::FeatureIndex;
use crate::ir::{Ir, Item, PackageId};

/// The most types of one group that get stand-ins. A few groups have tens of thousands, and those
/// with the longest names are so deeply nested that a program names others with them.
const MAX_TYPE_STAND_INS: usize = 50;

pub struct Managed {
    pub index: FeatureIndex,
    pub stand_ins: Vec<StandIns>,
}

/// The names of a group, which the SDK declares while the group is off so that rustc's messages
/// name the feature. rustc does that by itself for a module, but not for what a glob re-exports.
pub struct StandIns {
    pub feature: String,
    /// The types in the root module.
    pub structs: Vec<String>,
    pub functions: Vec<String>,
    /// The types in the root's `types` module.
    pub types: Vec<String>,
}

/// Whether a package's SDK has the feature. The whole package decides, so that a selection does not
/// take it away.
pub fn is_offered(ir: &Ir, id: PackageId, split: Option<bool>) -> bool {
    split == Some(true) || is_large(ir, ir.items(id))
}

impl Managed {
    pub fn new(model: &Model, items: &[Item], features: &Features, groups: &Groups) -> Self {
        let mut index = FeatureIndex::default();
        for module in features.tops().flatten() {
            if let Some(feature) = features.gate(module) {
                index.add_module(module, feature);
            }
        }
        let mut by_group: BTreeMap<&str, Vec<(&str, Item)>> = BTreeMap::new();
        for &item in items {
            if let Some(group) = groups.of(item) {
                let named = (model.path(item).name, item);
                by_group.entry(group).or_default().push(named);
            }
        }
        let mut stand_ins = Vec::new();
        for (group, mut named) in by_group {
            named.sort_by_key(|(name, _)| name.len());
            let items = Vec::from_iter(named.into_iter().map(|(_, item)| item));
            let feature = feature(group);
            for &item in &items {
                add_names(&mut index, model, item, &feature);
            }
            stand_ins.push(StandIns::new(model, feature, items));
        }
        Self { index, stand_ins }
    }
}

fn add_names(index: &mut FeatureIndex, model: &Model, item: Item, feature: &str) {
    let methods = model.ir.methods(item).map(Item::Function);
    index.add_name(model.path(item).name, feature);
    for owner in [item].into_iter().chain(methods) {
        for name in companion_names(model, owner).chain(model.union_names(owner)) {
            index.add_name(name, feature);
        }
    }
    if let Item::Function(_) = item {
        index.add_name(&names::token(model.path(item).name), feature);
    }
}

fn companion_names<'m>(model: &'m Model, item: Item) -> impl Iterator<Item = &'m str> {
    let kinds = Companion::of(item).iter();
    kinds.filter_map(move |kind| Some(model.companion(item, *kind)?.name))
}

impl StandIns {
    /// `items` are in order of the length of their names.
    fn new(model: &Model, feature: String, items: Vec<Item>) -> Self {
        let is_type = |item: &Item| matches!(item, Item::Object(_) | Item::Enum(_));
        let (mut types, members): (Vec<_>, Vec<_>) = items.into_iter().partition(is_type);
        types.truncate(MAX_TYPE_STAND_INS);
        let names = |items: Vec<Item>| {
            let own = |item| companion_names(model, item).chain([model.path(item).name]);
            let mut names = Vec::from_iter(items.into_iter().flat_map(own).map(str::to_owned));
            names.sort_unstable();
            names.into_iter()
        };
        let (functions, structs) =
            names(members).partition(|name| name.starts_with(char::is_lowercase));
        Self {
            feature,
            structs,
            functions,
            types: names(types).collect(),
        }
    }
}
