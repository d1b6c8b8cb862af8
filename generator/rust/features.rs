//! A Cargo feature for each top-level module, which turns on all that the module needs.

use std::collections::{BTreeMap, BTreeSet};

use super::Crate;
use super::names::{self, CONFIG, TYPES};
use crate::ir::{Ir, Item, PackageId};

/// A top-level module of some package; `None` for what is always compiled.
type Unit<'a> = (PackageId, Option<&'a str>);

pub struct Features<'a> {
    ir: &'a Ir,
    package: PackageId,
    /// What each of this package's units refers to.
    needs: BTreeMap<Option<&'a str>, BTreeSet<Unit<'a>>>,
    /// The root, and the units that it reaches.
    always: BTreeSet<Unit<'a>>,
}

impl<'a> Features<'a> {
    pub fn new(krate: &'a Crate) -> Self {
        let Crate {
            ir, id: package, ..
        } = *krate;
        let unit = |item| {
            let top = krate
                .names
                .item(item)
                .module
                .segments()
                .first()
                .map(String::as_str);
            (
                ir.decl(item).package,
                top.filter(|top| ![TYPES, CONFIG].contains(top)),
            )
        };
        let mut needs: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        let mut note = |from: Option<&'a str>, to: Item| {
            if super::is_emitted(ir, to) {
                needs.entry(from).or_default().insert(unit(to));
            }
        };
        for &item in &krate.items {
            let from = unit(item).1;
            note(from, item);
            ir.each_reference(item, &mut |to| match to {
                Item::Function(_) => ir.each_reference(to, &mut |to| note(from, to)),
                _ => note(from, to),
            });
        }
        ir[package]
            .config
            .iter()
            .for_each(|setting| setting.ty.each_item(&mut |to| note(None, to)));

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

    /// The feature that a top-level module is compiled under, if it is not always compiled.
    pub fn gate(&self, module: &str) -> Option<String> {
        let is_optional = self.needs.keys().any(|unit| *unit == Some(module))
            && !self
                .always
                .iter()
                .any(|unit| *unit == (self.package, Some(module)));
        is_optional.then(|| feature(module))
    }

    /// Each feature, and what it turns on.
    pub fn table(&self) -> BTreeMap<String, Vec<String>> {
        let entry = |(module, needs): (&Option<&str>, &BTreeSet<Unit>)| {
            let others = needs
                .iter()
                .filter(|unit| **unit != (self.package, *module));
            let enabled = others.filter_map(|(package, other)| match *package == self.package {
                true => other.map(feature),
                false => Some(format!(
                    "{}/{}",
                    names::crate_name(&self.ir[*package]),
                    feature((*other)?)
                )),
            });
            Some((feature((*module)?), enabled.collect()))
        };
        self.needs.iter().filter_map(entry).collect()
    }

    /// The other packages referred to, and those of their features that are always needed.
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

fn feature(module: &str) -> String {
    if module == "default" {
        "default_"
    } else {
        module
    }
    .to_owned()
}
