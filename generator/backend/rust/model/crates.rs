//! The crates that an SDK is made of: one, or a facade and its parts.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::bundles::Bundle;
use super::definitions::Docs;
use super::features::{Features, Top, Unit, feature};
use super::groups::Groups;
use super::layout::RECURSION_LIMIT;
use super::lower::Lowering;
use super::manifest::Manifest;
use super::parts::{Part, Parts};
use super::tree::{Child, Index, Tree};
use super::{Companion, Model, listing, names};
use crate::backend::rust::Options;
use crate::ir::{Item, List, PackageId};

pub struct Crate<'a> {
    /// The crate's folder, from the SDK's. It is `None` for the crate that programs depend on.
    pub folder: Option<String>,
    pub manifest: Manifest<'a>,
    pub docs: Docs<'static>,
    pub root: Root,
}

/// What `lib.rs` holds.
pub enum Root {
    /// The only crate of an SDK that is not split.
    Whole(Body),
    /// The crate that programs depend on in a split SDK, which re-exports the parts.
    Facade {
        /// The crates that make up the root module.
        roots: Vec<String>,
        modules: Vec<Export>,
        /// Whether the facade has a `types` module of its own, which joins those of the `roots`.
        joins_types: bool,
        /// Whether the root module has groups, and so stand-ins for their items.
        has_groups: bool,
    },
    /// The part with the SDK's root module, and the package's descriptor.
    Core(Body),
    /// Any other part, with what it imports from its siblings so that `crate::` paths are those of
    /// the whole SDK.
    Part(Body, Vec<Import>),
}

/// The content of a crate that defines items.
pub struct Body {
    pub index: Index,
    pub recursion_limit: usize,
    /// The setters that any of the crate's args types require. Each gets its own compile error.
    pub required: BTreeSet<String>,
    /// The features of a bundle's groups.
    pub groups: Vec<String>,
}

pub struct Export {
    pub krate: String,
    pub module: String,
    /// The feature that the module is compiled under.
    pub gate: Option<String>,
}

pub struct Import {
    pub krate: String,
    /// The module to import. `None` imports everything in the crate's root.
    pub module: Option<String>,
    /// The features of which one must be on for the module to be there. With none, it always is.
    pub gates: Vec<String>,
}

/// Everything that decides an SDK's crates.
pub struct Crates<'a, 'm> {
    pub model: &'m Model<'a>,
    pub id: PackageId,
    pub tree: &'m Tree<'m>,
    pub features: &'m Features<'m>,
    pub groups: &'m Groups,
    pub bundles: &'m [Bundle<'m>],
    /// Whether the SDK has the feature that lets provgen choose the others.
    pub can_be_managed: bool,
    pub options: &'m Options,
}

impl<'a, 'm> Crates<'a, 'm> {
    pub fn whole(&self, items: &[Item]) -> Crate<'a> {
        let mut index = self.tree.root();
        index.children.iter_mut().for_each(|child| self.gate(child));
        Crate {
            folder: None,
            manifest: self.whole_manifest(),
            docs: self.docs(),
            root: Root::Whole(self.body(index, items)),
        }
    }

    pub fn split(&self, parts: &Parts<'m>) -> Vec<Crate<'a>> {
        let crates = parts.all.par_iter().map(|part| self.part(part, parts));
        let bundles = self
            .bundles
            .par_iter()
            .map(|bundle| self.bundle(bundle, parts));
        crates.chain(bundles).chain([self.facade(parts)]).collect()
    }

    fn facade(&self, parts: &Parts<'m>) -> Crate<'a> {
        let export = |module| {
            let part = parts.holding(Some(module));
            (!part.is_root()).then(|| Export {
                krate: part.crate_ident(),
                module: module.to_owned(),
                gate: self.features.gate(module),
            })
        };
        let roots = [parts.holding(None)]
            .into_iter()
            .chain(self.bundles.iter().map(|bundle| &bundle.part));
        let exports = self.features.tops().flatten().filter_map(export);
        Crate {
            folder: None,
            manifest: self.facade_manifest(parts),
            docs: self.docs(),
            root: Root::Facade {
                roots: roots.map(Part::crate_ident).collect(),
                modules: exports.collect(),
                joins_types: self.bundles.iter().any(|bundle| bundle.tree.has_types()),
                has_groups: !self.bundles.is_empty(),
            },
        }
    }

    fn part(&self, part: &Part<'m>, parts: &Parts<'m>) -> Crate<'a> {
        let mut index = self.tree.root();
        index
            .children
            .retain(|child| part.tops.contains(&names::top(&child.name)));
        for child in index.children.iter_mut().filter(|_| part.is_pack) {
            self.gate(child);
        }
        let import = |&unit: &Unit<'m>| {
            let (package, top) = unit;
            let needs_it = |user: &&Top<'m>| self.features.needs(**user).any(|need| need == unit);
            let users = part.tops.iter().filter(needs_it).flatten();
            (package == self.id).then(|| Import {
                krate: parts.holding(top).crate_ident(),
                module: top.map(str::to_owned),
                gates: match parts.holding(top).is_pack {
                    true => users.copied().map(feature).collect(),
                    false => Vec::new(),
                },
            })
        };
        let root = if part.is_root() {
            Root::Core(self.body(index, &part.items))
        } else {
            index.files.clear();
            let imports = part.needs.iter().filter_map(import).collect();
            Root::Part(self.body(index, &part.items), imports)
        };
        let sdk = self.model.crate_name(self.id);
        Crate {
            folder: Some(part.path()),
            manifest: self.part_manifest(part, parts),
            docs: Docs::of([listing::part_summary(&sdk)]),
            root,
        }
    }

    fn bundle(&self, bundle: &Bundle<'m>, parts: &Parts<'m>) -> Crate<'a> {
        let body = Body {
            groups: bundle.groups.iter().copied().map(feature).collect(),
            ..self.body(bundle.tree.root(), &bundle.part.items)
        };
        let root = Import {
            krate: parts.holding(None).crate_ident(),
            module: None,
            gates: Vec::new(),
        };
        Crate {
            folder: Some(bundle.part.path()),
            manifest: self.bundle_manifest(bundle, parts),
            docs: Docs::of([listing::part_summary(&self.model.crate_name(self.id))]),
            root: Root::Part(body, vec![root]),
        }
    }

    /// Puts a top-level module under its feature.
    fn gate(&self, module: &mut Child) {
        module.gate = self.features.gate(&module.name);
        module.is_shown_to_editor = self.can_be_managed;
    }

    fn docs(&self) -> Docs<'static> {
        let (package, lowering) = (&self.model.ir[self.id], Lowering::new(self.model, self.id));
        let summary = listing::summary(package);
        let description = package
            .description
            .iter()
            .map(|text| lowering.markdown(text).into_owned());
        Docs::of(
            [summary]
                .into_iter()
                .chain(description)
                .chain(listing::groups_guide(self.groups)),
        )
    }

    pub(super) fn body(&self, index: Index, items: &[Item]) -> Body {
        let model = self.model;
        let limits = items.iter().filter_map(|item| match item {
            Item::Object(id) => model.layout.recursion_limit(*id),
            _ => None,
        });
        let methods = items.iter().flat_map(|item| model.ir.methods(*item));
        let items = items.iter().copied().chain(methods.map(Item::Function));
        let with_args = items.filter(|item| match *item {
            Item::Object(id) => model.definition(id) == id && model.defines_args(id),
            _ => model.companion(*item, Companion::Args).is_some(),
        });
        let lists = with_args.filter_map(|item| match item {
            Item::Resource(id) => Some(List::Inputs(id)),
            Item::Function(id) => Some(List::Parameters(id)),
            Item::Object(id) => Some(List::Fields(id)),
            Item::Enum(_) => None,
        });
        let mut required = BTreeSet::new();
        required.extend(lists.flat_map(|list| model.required_setters(list)));
        Body {
            index,
            recursion_limit: limits.max().unwrap_or(RECURSION_LIMIT),
            required,
            groups: Vec::new(),
        }
    }
}
