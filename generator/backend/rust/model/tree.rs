//! An SDK's modules, and which file defines what.

use std::collections::{BTreeMap, BTreeSet};

use super::Model;
use super::definitions::Docs;
use super::names::{self, CONFIG, Home, ModulePath, TYPES};
use super::parts::Parts;
use crate::ir::{Item, Owner, PackageId};

/// The `mod.rs` of a public module other than the root.
pub struct Module {
    /// From the SDK's folder.
    pub path: String,
    pub docs: Docs<'static>,
    pub index: Index,
}

/// What a module declares.
#[derive(Default)]
pub struct Index {
    pub children: Vec<Child>,
    /// Private modules, whose items it exports.
    pub files: Vec<String>,
}

/// A public module.
pub struct Child {
    pub name: String,
    /// Present if no folder can have its name.
    pub folder: Option<String>,
    /// The feature that it is compiled under.
    pub gate: Option<String>,
}

/// A private module.
pub struct File {
    /// From the SDK's folder.
    pub path: String,
    /// The public module that it is part of.
    pub module: ModulePath,
    pub(super) entries: Vec<Entry>,
}

/// Something that a file defines, yet to be lowered.
#[derive(Clone, Copy)]
pub enum Entry {
    Item(Item),
    /// With its position among the owner's.
    Union(Owner, usize),
    Config,
}

#[derive(Default)]
struct Node<'a> {
    files: BTreeMap<&'a str, Vec<Entry>>,
    children: BTreeSet<String>,
}

/// Every module, with the root always among them.
pub struct Tree<'a>(BTreeMap<ModulePath, Node<'a>>);

impl<'a> Tree<'a> {
    pub fn new(model: &'a Model, package: PackageId, items: &[Item]) -> Self {
        let mut nodes = BTreeMap::from([(ModulePath::default(), Node::default())]);
        let mut define = |home: &'a Home, entry| {
            let node = nodes.entry(home.module.clone()).or_default();
            node.files.entry(&home.file).or_default().push(entry);
        };
        let mut owners = vec![Owner::Config(package)];
        for &item in items {
            define(model.names.item(item), Entry::Item(item));
            let methods = model.ir.methods(item).map(Item::Function);
            owners.extend([item].into_iter().chain(methods).map(Owner::Item));
        }
        for owner in owners {
            for (index, union) in model.names.unions(owner).iter().enumerate() {
                define(&union.home, Entry::Union(owner, index));
            }
        }
        if !model.ir[package].config.is_empty() {
            define(model.names.home(Owner::Config(package)), Entry::Config);
        }
        for (path, children) in names::children(nodes.keys()) {
            nodes.entry(path).or_default().children = children;
        }
        Self(nodes)
    }

    /// Of the whole SDK, with no gates.
    pub fn root(&self) -> Index {
        self.0[&ModulePath::default()].index()
    }

    /// Gives everything but the root its path.
    pub fn place(self, parts: Option<&Parts>) -> (Vec<Module>, Vec<File>) {
        let (mut modules, mut files) = (Vec::new(), Vec::new());
        for (module, node) in self.0 {
            let part = parts.map(|parts| parts.holding(module.top()).path());
            let within = module.segments().iter().map(|it| names::folder(it));
            let folders = part.into_iter().chain(["src".to_owned()]).chain(within);
            let folder = Vec::from_iter(folders).join("/");
            modules.extend(summary(&module).map(|summary| Module {
                path: format!("{folder}/mod.rs"),
                docs: Docs::of([summary]),
                index: node.index(),
            }));
            files.extend(node.files.into_iter().map(|(file, entries)| File {
                path: format!("{folder}/{file}.rs"),
                module: module.clone(),
                entries,
            }));
        }
        (modules, files)
    }
}

impl Node<'_> {
    fn index(&self) -> Index {
        let child = |name: &String| Child {
            name: name.clone(),
            folder: Some(names::folder(name)).filter(|folder| folder != name),
            gate: None,
        };
        Index {
            children: self.children.iter().map(child).collect(),
            files: self.files.keys().map(ToString::to_string).collect(),
        }
    }
}

/// `None` for the root.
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
