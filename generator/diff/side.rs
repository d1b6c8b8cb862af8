use std::sync::OnceLock;

use super::Breaks;
use super::list::List;
use crate::backend::rust::layout::Layout;
use crate::backend::{python, rust};
use crate::ir::{Ir, Item, Package, PackageId, Property, Table, Twins};
use crate::select::Selection;
use crate::settings::Language;

/// One of the two versions, and what the emitters would decide about it, each worked out on demand.
pub struct Side<'a> {
    pub(super) ir: &'a Ir,
    selection: Selection,
    /// `None` for a mere dependency, whose changes are not reported.
    pub(super) options: Table<Package, Option<PackageOptions>>,
    pub(super) rust: rust::names::Names<'a>,
    python: OnceLock<python::names::Names>,
    layout: OnceLock<Layout>,
    twins: OnceLock<Twins>,
}

pub struct PackageOptions {
    /// The languages whose source is judged.
    pub languages: Vec<Language>,
    pub share_types: bool,
}

impl<'a> Side<'a> {
    pub fn new(
        ir: &'a Ir,
        selection: Selection,
        options: Table<Package, Option<PackageOptions>>,
    ) -> Self {
        let side = Self {
            ir,
            selection,
            options,
            rust: rust::names::Names::new(ir),
            python: OnceLock::new(),
            layout: OnceLock::new(),
            twins: OnceLock::new(),
        };
        ir.packages.ids().for_each(|id| side.prepare(id));
        side
    }

    /// Settles the names that are sure to be needed, while the two sides have a thread each.
    fn prepare(&self, package: PackageId) {
        if self.at_stake(package).contains(Breaks::RUST) {
            self.rust.package(package);
            self.layout();
        }
        if self.at_stake(package).contains(Breaks::PYTHON) {
            self.python();
        }
    }

    pub(super) fn at_stake(&self, package: PackageId) -> Breaks {
        let Some(options) = &self.options[package] else {
            return Breaks::NOTHING;
        };
        Breaks::WIRE
            | Breaks::RUST.when(options.languages.contains(&Language::Rust))
            | Breaks::PYTHON.when(options.languages.contains(&Language::Python))
    }

    /// Whether the SDKs have this item.
    pub(super) fn has(&self, item: Item) -> bool {
        self.selection.contains(item) && rust::is_emitted(self.ir, item)
    }

    pub(super) fn python(&self) -> &python::names::Names {
        (self.python).get_or_init(|| python::names::Names::new(self.ir))
    }

    pub(super) fn layout(&self) -> &Layout {
        self.layout.get_or_init(|| Layout::new(self.ir))
    }

    /// The item whose Rust definition this one has: itself, unless types are shared.
    pub(super) fn definition(&self, item: Item) -> Item {
        match item {
            Item::Object(id) if self.shares_types(self.ir[id].decl.package) => {
                Item::Object(self.twins().canonical(id))
            }
            _ => item,
        }
    }

    /// A list's properties as Rust's args take them, which may be from a shared definition.
    pub(super) fn rust_properties(&self, list: List) -> &[Property] {
        match list {
            List::Fields(id) if self.shares_types(self.ir[id].decl.package) => {
                self.twins().properties(self.ir, id)
            }
            _ => list.properties(self.ir),
        }
    }

    fn twins(&self) -> &Twins {
        self.twins.get_or_init(|| Twins::new(self.ir, |_| true))
    }

    pub(super) fn shares_types(&self, package: PackageId) -> bool {
        (self.options[package].as_ref()).is_some_and(|options| options.share_types)
    }

    pub(super) fn token(&self, item: Item) -> &'a str {
        &self.ir.decl(item).token
    }
}
