//! Applies `--only`.

mod pattern;

use std::collections::HashSet;

use crate::ir::{Ir, Item, PackageId};
pub use pattern::Pattern;

/// The items that go into the SDKs. The IR stays whole, so a name never depends on the selection.
#[derive(Debug, Default)]
pub struct Selection {
    /// `None` keeps everything.
    kept: Option<HashSet<Item>>,
}

impl Selection {
    /// Keeps each package's matching members, or all of it where it has no patterns, and with them
    /// its provider, its config and all that these reach, in other packages too.
    pub fn new<'a>(ir: &Ir, patterns: impl Fn(PackageId) -> &'a [Pattern]) -> Self {
        if ir
            .packages
            .ids()
            .all(|package| patterns(package).is_empty())
        {
            return Self::default();
        }
        let mut roots = Vec::new();
        for (id, package) in ir.packages.iter() {
            match patterns(id) {
                [] => roots.extend(ir.items(id)),
                patterns => roots.extend(
                    ir.items(id)
                        .filter(|item| patterns.iter().any(|pattern| pattern.chooses(ir, *item))),
                ),
            }
            roots.extend(package.provider.map(Item::Resource));
            for variable in &package.config {
                variable.ty.each_item(&mut |item| roots.push(item));
            }
        }
        Self {
            kept: Some(ir.reach(roots)),
        }
    }

    pub fn contains(&self, item: Item) -> bool {
        self.kept.as_ref().is_none_or(|kept| kept.contains(&item))
    }

    /// The kept ones of [`Ir::items`].
    pub fn items(&self, ir: &Ir, package: PackageId) -> impl Iterator<Item = Item> {
        ir.items(package).filter(|item| self.contains(*item))
    }
}
