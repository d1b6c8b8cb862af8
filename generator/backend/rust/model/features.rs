//! A Cargo feature for each top-level module, which turns on all that the module needs.

use std::collections::{BTreeMap, BTreeSet};

use super::{Model, names};
use crate::ir::{Ir, Item, PackageId};

/// A top-level module; `None` for the root, with its types and config.
pub type Top<'a> = Option<&'a str>;

/// A top-level module of some package.
pub type Unit<'a> = (PackageId, Top<'a>);

pub struct Features<'a> {
    ir: &'a Ir,
    package: PackageId,
    /// The units that each of this package's top-level modules refers to.
    needs: BTreeMap<Top<'a>, BTreeSet<Unit<'a>>>,
    /// The units that are always compiled: the root, and those that it reaches.
    always: BTreeSet<Unit<'a>>,
}

impl<'a> Features<'a> {
    pub fn new(model: &'a Model, package: PackageId, items: &[Item]) -> Self {
        let ir = model.ir;
        let unit = |item| (ir.decl(item).package, model.names.item(item).module.top());
        let mut needs = BTreeMap::from([(None, BTreeSet::new())]);
        let mut note = |from: Top<'a>, to: Item| {
            if ir.is_generated(to) {
                needs.entry(from).or_default().insert(unit(to));
            }
        };
        for &item in items {
            let from = unit(item).1;
            note(from, item);
            // An alias needs what its definition does, which is in the same top-level module.
            if model.defining(item) != item {
                continue;
            }
            ir.each_reference(item, &mut |to| match to {
                Item::Function(_) => ir.each_reference(to, &mut |to| note(from, to)),
                _ => note(from, to),
            });
        }
        ir[package]
            .config
            .iter()
            .for_each(|variable| variable.ty.each_item(&mut |to| note(None, to)));

        let mut always = BTreeSet::new();
        let mut pending = vec![(package, None)];
        while let Some(unit) = pending.pop() {
            if always.insert(unit) && unit.0 == package {
                pending.extend(needs.get(&unit.1).into_iter().flatten());
            }
        }
        Self {
            ir,
            package,
            needs,
            always,
        }
    }

    pub fn tops(&self) -> impl Iterator<Item = Top<'a>> {
        self.needs.keys().copied()
    }

    /// What one of this package's modules refers to, itself included.
    pub fn needs(&self, top: Top<'a>) -> impl Iterator<Item = Unit<'a>> {
        self.needs[&top].iter().copied()
    }

    /// The feature that a top-level module is compiled under, if it is not always compiled.
    pub fn gate(&self, module: &str) -> Option<String> {
        let is_optional = self.needs.keys().any(|unit| *unit == Some(module))
            && !self
                .always
                .iter()
                .any(|unit| *unit == (self.package, Some(module)));
        is_optional.then(|| feature(module))
    }

    /// The other modules of this package that a module refers to.
    pub fn other_modules(&self, module: &'a str) -> impl Iterator<Item = &'a str> {
        let own = self
            .needs(Some(module))
            .filter(|(package, _)| *package == self.package);
        own.filter_map(|(_, other)| other)
            .filter(move |other| *other != module)
    }

    /// The other features of this package that a module's feature turns on.
    pub fn implied(&self, module: &'a str) -> impl Iterator<Item = String> {
        self.other_modules(module).map(feature)
    }

    /// The features of other packages' crates that a module's feature turns on.
    pub fn implied_elsewhere(&self, module: &'a str) -> impl Iterator<Item = String> {
        let foreign = self
            .needs(Some(module))
            .filter(|(package, _)| *package != self.package);
        foreign.filter_map(|(package, other)| {
            let krate = names::crate_name(&self.ir[package]);
            Some(format!("{krate}/{}", feature(other?)))
        })
    }

    /// The other packages that this one refers to, each with the features of it that are always
    /// needed.
    pub fn dependencies(&self) -> BTreeMap<PackageId, Vec<String>> {
        let mut dependencies: BTreeMap<_, Vec<_>> = BTreeMap::new();
        let units: BTreeSet<_> = self.needs.values().flatten().collect();
        for unit in units
            .into_iter()
            .filter(|(package, _)| *package != self.package)
        {
            let needed = unit.1.filter(|_| self.always.contains(unit));
            dependencies
                .entry(unit.0)
                .or_default()
                .extend(needed.map(feature));
        }
        dependencies
    }
}

pub fn feature(module: &str) -> String {
    if module == "default" {
        "default_"
    } else {
        module
    }
    .to_owned()
}
