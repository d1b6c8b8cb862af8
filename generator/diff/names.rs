//! Generated names that change or go. A neighbour can cause either, with no change to the item.

use super::breaks::Breaks;
use super::pair::Pair;
use super::{Comparison, Rule, Side, Subject, code};
use crate::backend::rust::names::{ItemNames, crate_name};
use crate::backend::rust::{has_args, takes_args};
use crate::ir::{Item, PackageId, ResourceKind, Returns};

impl Comparison<'_> {
    pub(super) fn renamed(&mut self, language: Breaks, subject: &Subject, names: Pair<&String>) {
        if names.differs() {
            self.lost_names(language, subject, names.map(|name| vec![name.clone()]));
        }
    }

    /// Reports those of something's old names that are not among its new ones.
    pub(super) fn lost_names(&mut self, language: Breaks, about: &Subject, all: Pair<Vec<String>>) {
        let missing = |names: &[String], from: &[String]| {
            let missing = names.iter().filter(|name| !from.contains(name));
            Vec::from_iter(missing.map(code))
        };
        let lost = missing(&all.old, &all.new);
        let verb = match lost.len() {
            0 => return,
            1 => "is",
            _ => "are",
        };
        let (rule, now) = match missing(&all.new, &all.old).join(", ") {
            gained if gained.is_empty() => (Rule::NameRemoved, "gone".to_owned()),
            gained => (Rule::NameChanged, format!("now {gained}")),
        };
        let name = if language == Breaks::RUST {
            "Rust"
        } else {
            "Python"
        };
        let message = format!("in {name}, {} {verb} {now}", lost.join(", "));
        self.report_in(language, about, rule, message);
    }

    pub(super) fn package_names(&mut self, subject: &Subject, ids: Pair<PackageId>) {
        let crates = self.sides.with(ids, |side, id| crate_name(&side.ir[id]));
        self.renamed(Breaks::RUST, subject, crates.as_ref());
        if subject.concerns(Breaks::PYTHON) {
            let names = self.sides.map(Side::python);
            let roots = names.with(ids, |names, id| &names.modules[names.roots[id]].path);
            self.renamed(Breaks::PYTHON, subject, roots);
        }
    }

    pub(super) fn item_names(&mut self, subject: &Subject, item: Pair<Item>) {
        if subject.concerns(Breaks::RUST) {
            let names = self.sides.with(item, RustNames::of);
            if names.differs() {
                self.lost_names(Breaks::RUST, subject, names.map(RustNames::paths));
            }
        }
        if subject.concerns(Breaks::PYTHON) {
            let paths = self.sides.with(item, python_paths);
            self.lost_names(Breaks::PYTHON, subject, paths);
        }
    }
}

/// The names that an item really has, out of those that are kept for it.
#[derive(PartialEq)]
struct RustNames<'a> {
    module: &'a [String],
    names: [Option<&'a String>; 4],
}

impl<'a> RustNames<'a> {
    fn of(side: &'a Side, item: Item) -> Self {
        let ItemNames {
            module,
            name,
            args,
            state,
            result,
            with_options,
            ..
        } = side.rust.item(item);
        let names = match item {
            Item::Resource(id) => {
                let is_custom = side.ir[id].kind == ResourceKind::Custom;
                [Some(name), Some(args), is_custom.then_some(state), None]
            }
            Item::Function(id) => {
                let function = &side.ir[id];
                let is_free = function.receiver.is_none();
                [
                    is_free.then_some(name),
                    is_free.then_some(with_options),
                    takes_args(function).then_some(args),
                    matches!(function.returns, Returns::Record(_)).then_some(result),
                ]
            }
            Item::Object(id) => {
                let args = has_args(side.ir[id].usage).then_some(args);
                [Some(name), args, None, None]
            }
            Item::Enum(_) => [Some(name), None, None, None],
        };
        let module = module.segments();
        Self { module, names }
    }

    fn paths(self) -> Vec<String> {
        let prefix: String = self.module.iter().flat_map(|it| [it, "::"]).collect();
        let names = self.names.into_iter().flatten();
        names.map(|name| format!("{prefix}{name}")).collect()
    }
}

/// Without the package's own name, whose change is reported once.
fn python_paths(side: &Side, item: Item) -> Vec<String> {
    let mut paths = side.python().paths(item);
    for path in &mut paths {
        path.drain(..path.find('.').map_or(0, |dot| dot + 1));
    }
    paths
}
