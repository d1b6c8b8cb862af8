//! One package's SDK.

use super::abbreviations::{self, Abbreviations};
use super::budget::{self, Budget};
use super::bundles::{Bundle, bundles};
use super::crates::{Crate, Crates};
use super::definitions::Definition;
use super::features::Features;
use super::groups::Groups;
use super::listing::groups_guide;
use super::lower::{Author, Lowering};
use super::managed::{self, Managed};
use super::parts::{Parts, is_large};
use super::tree::{Entry, File, Module, Tree};
use super::{Examples, Model};
use crate::backend::Folders;
use crate::backend::rust::Options;
use crate::ir::{Ir, Item, Owner, Package, PackageId, Sharing};
use crate::maps::HashSet;
use crate::select::Selection;

/// The layout of one Rust SDK. A file's definitions are lowered only as they are printed, so that
/// no whole SDK is ever in memory.
pub struct Sdk<'a> {
    pub model: Model<'a>,
    pub examples: Box<dyn Examples + 'a>,
    /// The other packages that every crate of the SDK depends on.
    pub linked: Vec<PackageId>,
    pub id: PackageId,
    pub package: &'a Package,
    /// The name that programs depend on.
    pub name: String,
    /// The paragraphs of the README that come from the schema.
    pub about: Vec<String>,
    /// The README's section on the features of groups, if the SDK has any.
    pub guide: Option<String>,
    /// What lets provgen choose the features for a program, if the SDK is large.
    pub managed: Option<Managed>,
    pub crates: Vec<Crate<'a>>,
    pub modules: Vec<Module>,
    pub files: Vec<File>,
    pub(super) folders: Folders,
    /// The types that some field, setter or getter names.
    in_signatures: HashSet<Item>,
}

impl<'a> Sdk<'a> {
    pub fn new(
        ir: &'a Ir,
        id: PackageId,
        selection: &Selection,
        options: &Options,
        examples: Box<dyn Examples + 'a>,
    ) -> Self {
        let sharing = |package| match package == id {
            true => options.sharing,
            false => Sharing::Off,
        };
        let model = Model::sharing(ir, &[id], sharing, |item| selection.contains(item));
        let package = &ir[id];
        let mut items = Vec::from_iter(selection.items(ir, id));
        items.retain(|item| ir.is_generated(*item));
        let groups = Groups::new(&model, id, &items, options.split_crates);
        let is_common = |item: &Item| groups.of(*item).is_none();
        let common = Vec::from_iter(items.iter().copied().filter(is_common));
        let mut tree = Tree::new(&model, Some(id), &common, &groups);
        let features = Features::new(&model, id, &items);
        let has_groups = !groups.all.is_empty();
        let is_large = is_large(ir, items.iter().copied());
        let is_split = options.split_crates.unwrap_or(is_large);
        let budget = options.max_crates.map_or(Budget::UNLIMITED, |max| {
            let in_module = |item: &Item| model.names.item(*item).module.top().is_some();
            let modules = common.iter().copied().filter(in_module);
            let grouped = items.iter().copied().filter(|item| !is_common(item));
            Budget::new(max, budget::size(ir, modules), budget::size(ir, grouped))
        });
        let parts = (is_split || has_groups)
            .then(|| Parts::new(&model, id, &common, &features, budget.modules))
            .filter(|parts| parts.all.len() > 1 || has_groups);
        let mut bundles = (parts.as_ref()).map_or(Vec::new(), |parts| {
            bundles(&model, id, &items, &groups, parts, budget.groups)
        });
        let managed = managed::is_offered(ir, id, options.split_crates)
            .then(|| Managed::new(&model, &items, &features, &groups));
        if is_large {
            tree.pool_files(&model);
            for bundle in &mut bundles {
                bundle.tree.pool_files(&model);
            }
        }
        let crates = Crates {
            model: &model,
            id,
            tree: &tree,
            features: &features,
            groups: &groups,
            bundles: &bundles,
            can_be_managed: managed.is_some(),
            options,
        };
        let crates = match &parts {
            None => vec![crates.whole(&items)],
            Some(parts) => crates.split(parts),
        };
        let linked = features
            .dependencies()
            .into_keys()
            .filter(|_| parts.is_none())
            .collect();
        let (modules, files) = place(tree, parts.as_ref(), bundles);
        let about = package.description.iter().chain(&package.attribution);
        let about = about.map(|text| Lowering::new(&model, id).markdown(text).into_owned());
        Self {
            id,
            package,
            name: model.crate_name(id),
            about: about.collect(),
            guide: groups_guide(&groups),
            managed,
            crates,
            modules,
            files,
            in_signatures: abbreviations::in_signatures(&model, &items),
            model,
            examples,
            linked,
            folders: options.folders.clone(),
        }
    }

    pub fn definitions<'s>(&'s self, file: &'s File) -> impl Iterator<Item = Definition<'s>> {
        let lowering = Lowering::new(&self.model, self.id).with_examples(Author {
            examples: &*self.examples,
            linked: &self.linked,
        });
        let abbreviations = Abbreviations::new(&self.model, &self.in_signatures, file);
        let imports = abbreviations.imports(&self.model);
        let imports = Vec::from_iter(imports.map(Definition::Abbreviation));
        imports
            .into_iter()
            .chain(file.entries.iter().map(move |entry| {
                let mut definition = lowering.definition(*entry);
                if let (Entry::Item(Item::Object(id)), Definition::Alias(alias)) =
                    (entry, &mut definition)
                {
                    alias.abbreviation = abbreviations.of(*id);
                }
                if let (Some(group), Some(docs)) = (&file.group, definition.member_docs()) {
                    docs.paragraphs
                        .push(format!("Its Cargo feature is `{group}`.").into());
                }
                definition
            }))
    }

    /// Whether `file` refers to the runtime. Every file does, unless it holds only aliases.
    pub fn uses_runtime(&self, file: &File) -> bool {
        file.entries.iter().any(|entry| match *entry {
            Entry::Item(item) | Entry::Union(Owner::Item(item), _) => {
                self.model.defining(item) == item
            }
            _ => true,
        })
    }
}

/// The modules and files of all the crates.
fn place(tree: Tree, parts: Option<&Parts>, bundles: Vec<Bundle>) -> (Vec<Module>, Vec<File>) {
    let root = parts
        .filter(|_| tree.has_types())
        .map(|parts| parts.holding(None).crate_ident());
    let (mut modules, mut files) = tree.place(|module| Some(parts?.holding(module.top()).path()));
    let mut with_types = Vec::new();
    for Bundle { part, tree, .. } in bundles {
        // A bundle's only module is its share of `types`.
        let (types, own_files) = tree.place(|_| Some(part.path()));
        for mut module in types {
            module.imports.extend(root.clone());
            modules.push(module);
            with_types.push(part.crate_ident());
        }
        files.extend(own_files);
    }
    if !with_types.is_empty() {
        modules.push(Module::all_types(
            root.into_iter().chain(with_types).collect(),
        ));
    }
    (modules, files)
}
