//! One package's SDK.

use super::crates::{Crate, Crates};
use super::definitions::Definition;
use super::features::Features;
use super::lower::Lowering;
use super::parts::Parts;
use super::tree::{Entry, File, Module, Tree};
use super::{Companion, Model};
use crate::backend::rust::Options;
use crate::ir::{Ir, Item, List, Package, PackageId};
use crate::select::Selection;

/// Only the layout is held. A file's definitions are lowered as they are taken, so that no whole
/// SDK is ever in memory.
pub struct Sdk<'a> {
    model: Model<'a>,
    pub id: PackageId,
    pub package: &'a Package,
    /// The name that programs depend on.
    pub name: String,
    /// The paragraphs of the README that are the schema's.
    pub about: Vec<String>,
    pub crates: Vec<Crate<'a>>,
    pub modules: Vec<Module>,
    pub files: Vec<File>,
}

impl<'a> Sdk<'a> {
    pub fn new(ir: &'a Ir, id: PackageId, selection: &Selection, options: &Options) -> Self {
        let is_shared = |id| options.share_types && selection.contains(Item::Object(id));
        let (model, package) = (Model::new(ir, &[id], is_shared), &ir[id]);
        let items = Vec::from_iter(selection.items(ir, id).filter(|it| ir.is_generated(*it)));
        let tree = Tree::new(&model, id, &items);
        let features = Features::new(&model, id, &items);
        let parts = Parts::new(&model, id, &items, &features, options.split_crates);
        let crates = Crates {
            model: &model,
            id,
            tree: &tree,
            features: &features,
            options,
        };
        let crates = match &parts {
            None => vec![crates.whole(&items)],
            Some(parts) => crates.split(parts),
        };
        let (modules, files) = tree.place(parts.as_ref());
        let about = package.description.iter().chain(&package.attribution);
        let about = about.map(|text| Lowering::new(&model, id).markdown(text).into_owned());
        Self {
            id,
            package,
            name: model.crate_name(id),
            about: about.collect(),
            crates,
            modules,
            files,
            model,
        }
    }

    pub fn definitions<'s>(&'s self, file: &'s File) -> impl Iterator<Item = Definition<'s>> {
        let lowering = Lowering::new(&self.model, self.id);
        file.entries
            .iter()
            .map(move |entry| lowering.definition(*entry))
    }

    /// The names of a file's items and unions, which may hide the prelude's.
    pub fn declared<'s>(&'s self, file: &'s File) -> impl Iterator<Item = &'s str> {
        let names = &self.model.names;
        file.entries.iter().filter_map(|entry| match *entry {
            Entry::Item(item) => Some(names.item(item).name.as_str()),
            Entry::Union(owner, index) => Some(&names.unions(owner)[index].home.name),
            Entry::Config => None,
        })
    }

    /// All files do, but those with only aliases that have no markers.
    pub fn uses_runtime(&self, file: &File) -> bool {
        let model = &self.model;
        file.entries.iter().any(|entry| match *entry {
            Entry::Item(item @ Item::Object(id)) if model.definition(id) != id => {
                model.companion(item, Companion::Args).is_some()
                    && model
                        .properties(List::Fields(id))
                        .iter()
                        .any(|it| it.must_be_given())
            }
            _ => true,
        })
    }
}
