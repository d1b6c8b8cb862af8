//! An SDK's modules, and which file defines what.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use super::definitions::Docs;
use super::features::feature;
use super::groups::Groups;
use super::names::{self, CONFIG, Home, ModulePath, TYPES};
use super::pools::{Piece, pools};
use super::{Model, budget};
use crate::ir::{Item, Owner, PackageId};

/// The `mod.rs` of a public module other than the root.
pub struct Module {
    /// The path of the module's index, from the SDK's folder.
    pub path: String,
    pub docs: Docs<'static>,
    pub index: Index,
    /// The crates whose `types` the module brings into scope.
    pub imports: Vec<String>,
    /// The crates whose `types` the module exports.
    pub exports: Vec<String>,
}

impl Module {
    /// The root's `types` module, which re-exports the `types` of each of `crates`.
    pub(super) fn all_types(crates: Vec<String>) -> Self {
        Self {
            path: format!("src/{TYPES}/mod.rs"),
            docs: Docs::of(summary(&ModulePath::default().child(TYPES))),
            index: Index::default(),
            imports: Vec::new(),
            exports: crates,
        }
    }
}

/// What a module declares.
#[derive(Default)]
pub struct Index {
    pub children: Vec<Child>,
    /// The private submodules, whose items the module re-exports.
    pub files: Vec<Private>,
}

/// A [`File`], as its module declares it.
pub struct Private {
    pub name: String,
    pub group: Option<String>,
}

/// A public module.
pub struct Child {
    pub name: String,
    /// The module's folder, if that cannot have the module's own name.
    pub folder: Option<String>,
    /// The feature that the module is compiled under.
    pub gate: Option<String>,
    /// Whether the editor sees the module when its feature is off, if provgen chooses the features.
    pub is_shown_to_editor: bool,
}

/// A source file that defines items. It is a private module.
pub struct File {
    /// The file's path, from the SDK's folder.
    pub path: String,
    /// The public module that re-exports the file's items.
    pub module: ModulePath,
    /// The feature of the group that the file is in.
    pub group: Option<String>,
    pub(super) entries: Vec<Entry>,
}

impl File {
    /// The names of the file's items and unions, which may hide the prelude's.
    pub fn declared<'a>(&'a self, model: &'a Model) -> impl Iterator<Item = &'a str> {
        let names = &model.names;
        self.entries.iter().filter_map(|entry| match *entry {
            Entry::Item(item) => Some(names.item(item).name.as_str()),
            Entry::Union(owner, index) => Some(&names.unions(owner)[index].home.name),
            Entry::Config => None,
        })
    }
}

/// Something that a file defines, yet to be lowered.
#[derive(Clone, Copy)]
pub enum Entry {
    Item(Item),
    /// A union, by its owner and its position among that owner's unions.
    Union(Owner, usize),
    Config,
}

impl Entry {
    /// A measure of the definition's length. An alias is as long as a property.
    fn size(self, model: &Model) -> usize {
        match self {
            Self::Item(item) if model.defining(item) != item => 1,
            Self::Item(item) => budget::size(model.ir, [item].into_iter()),
            Self::Union(owner, index) => model.names.unions(owner)[index].variants.len(),
            Self::Config => 1,
        }
    }
}

#[derive(Default)]
struct Node<'a> {
    /// The entries of each file, by the file's name and its group.
    files: BTreeMap<(Cow<'a, str>, Option<&'a str>), Vec<Entry>>,
    children: BTreeSet<String>,
}

/// Every module, with the root always among them.
pub struct Tree<'a>(BTreeMap<ModulePath, Node<'a>>);

impl<'a> Tree<'a> {
    /// Lays `items` out in modules and files. If `config` names a package, the tree has that
    /// package's `config` module too.
    pub fn new(
        model: &'a Model,
        config: Option<PackageId>,
        items: &[Item],
        groups: &'a Groups,
    ) -> Self {
        let mut nodes = BTreeMap::from([(ModulePath::default(), Node::default())]);
        let mut define = |home: &'a Home, owner, entry| {
            let group = match owner {
                Owner::Item(item) => groups.of(item),
                Owner::Config(_) => None,
            };
            let node = nodes.entry(home.module.clone()).or_default();
            node.files
                .entry((file(home, group), group))
                .or_default()
                .push(entry);
        };
        let mut owners = Vec::from_iter(config.map(Owner::Config));
        for &item in items {
            define(model.names.item(item), Owner::Item(item), Entry::Item(item));
            let methods = model.ir.methods(item).map(Item::Function);
            owners.extend([item].into_iter().chain(methods).map(Owner::Item));
        }
        for owner in owners {
            for (index, union) in model.names.unions(owner).iter().enumerate() {
                define(&union.home, owner, Entry::Union(owner, index));
            }
        }
        if let Some(owner) = config
            .filter(|id| !model.ir[*id].config.is_empty())
            .map(Owner::Config)
        {
            define(model.names.home(owner), owner, Entry::Config);
        }
        for (path, children) in names::children(nodes.keys()) {
            nodes.entry(path).or_default().children = children;
        }
        Self(nodes)
    }

    /// Joins each module's files into fewer and larger ones.
    pub fn pool_files(&mut self, model: &Model) {
        for node in self.0.values_mut() {
            let files = std::mem::take(&mut node.files);
            let mut by_group: BTreeMap<_, Vec<_>> = BTreeMap::new();
            for ((file, group), entries) in &files {
                let size = entries.iter().map(|entry| entry.size(model)).sum();
                let piece = Piece::new(file, *group, size, entries);
                by_group.entry(*group).or_default().push(piece);
            }
            for (group, pieces) in by_group {
                for (file, entries) in pools(group, pieces) {
                    node.files.insert((file.into(), group), entries);
                }
            }
        }
    }

    /// The root index of the whole SDK, with no feature gates.
    pub fn root(&self) -> Index {
        let root = ModulePath::default();
        self.0[&root].index(&root)
    }

    /// Whether the root has a `types`.
    pub fn has_types(&self) -> bool {
        self.0[&ModulePath::default()].children.contains(TYPES)
    }

    /// The tree's files, and its modules other than the root, each with its path. `holds` gives the
    /// folder of the part that has a module, if the SDK is split.
    pub fn place(self, holds: impl Fn(&ModulePath) -> Option<String>) -> (Vec<Module>, Vec<File>) {
        let (mut modules, mut files) = (Vec::new(), Vec::new());
        for (module, node) in self.0 {
            let part = holds(&module);
            let within = module.folders();
            let folders = part.into_iter().chain(["src".to_owned()]).chain(within);
            let folder = Vec::from_iter(folders).join("/");
            modules.extend(summary(&module).map(|summary| Module {
                path: format!("{folder}/mod.rs"),
                docs: Docs::of([summary]),
                imports: Vec::new(),
                exports: Vec::new(),
                index: node.index(&module),
            }));
            files.extend(node.files.into_iter().map(|((file, group), entries)| File {
                group: group.map(feature),
                path: format!("{folder}/{file}.rs"),
                module: module.clone(),
                entries,
            }));
        }
        (modules, files)
    }
}

impl Node<'_> {
    fn index(&self, module: &ModulePath) -> Index {
        let child = |name: &String| Child {
            name: name.clone(),
            folder: (names::folder(name) != *name)
                .then(|| module.child(name).folders().pop())
                .flatten(),
            gate: None,
            is_shown_to_editor: false,
        };
        Index {
            children: self.children.iter().map(child).collect(),
            files: self
                .files
                .keys()
                .map(|(name, group)| Private {
                    name: name.to_string(),
                    group: group.map(feature),
                })
                .collect(),
        }
    }
}

/// The name of the file for an item in `group`. A file is in one group, so types of several groups
/// that would share a file get the group's name as a suffix.
fn file<'a>(home: &'a Home, group: Option<&str>) -> Cow<'a, str> {
    let is_type = !home.module.segments().is_empty();
    match group.filter(|group| is_type && *group != names::first_word(&home.file)) {
        Some(group) => names::folder(&format!("{}__{group}", home.file)).into(),
        None => home.file.as_str().into(),
    }
}

/// The first line of a module's docs. It is `None` for the root.
fn summary(module: &ModulePath) -> Option<String> {
    Some(match module.segments() {
        [] => return None,
        [.., last] if last == TYPES => "Object types, enums and unions.".to_owned(),
        [only] if only == CONFIG => {
            "The provider's settings, from the stack's configuration.".to_owned()
        }
        segments => format!("The `{}` module.", segments.join("::")),
    })
}
