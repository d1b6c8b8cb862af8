use super::Breaks;
use crate::ir::{Ir, Item, Package, PackageId, Table};
use crate::language::Language;
use crate::select::Selection;

/// One of the two versions.
pub struct Side<'a> {
    pub ir: &'a Ir,
    pub selection: Selection,
    /// The languages in which each package is judged; `None` if its changes are not reported.
    pub languages: Table<Package, Option<Vec<Language>>>,
    /// Whether only the changes that touch a program's sources are reported.
    pub is_traced: Table<Package, bool>,
}

impl<'a> Side<'a> {
    pub(super) fn at_stake(&self, package: PackageId) -> Breaks {
        match &self.languages[package] {
            Some(languages) => Breaks::WIRE | languages.iter().copied().collect(),
            None => Breaks::NOTHING,
        }
    }

    /// Whether the SDKs have this item.
    pub(super) fn has(&self, item: Item) -> bool {
        self.selection.contains(item) && self.ir.is_generated(item)
    }

    pub(super) fn token(&self, item: Item) -> &'a str {
        &self.ir.decl(item).token
    }
}
