//! The tree of Python packages that an SDK is made of.

use std::collections::HashMap;

use super::spelling::{portable, sanitize, snake_case};
use crate::backend::python::model::conventions::Conventions;
use crate::ir::{Id, Ir, Package, PackageId, Table};

pub type ModuleId = Id<Module>;

#[derive(Debug)]
pub struct Module {
    pub package: PackageId,
    pub parent: Option<ModuleId>,
    /// The full import path, such as `pulumi_alicloud.eflo`.
    pub path: String,
    /// The published name, if no folder can have it.
    pub alias: Option<String>,
}

impl Module {
    pub fn name(&self) -> &str {
        self.path.rsplit('.').next().unwrap_or_default()
    }

    /// The SDK's own package.
    pub fn root(&self) -> &str {
        self.path.split('.').next().unwrap_or_default()
    }

    /// The path from the SDK's root to something in it.
    pub fn within(&self, name: &str) -> String {
        match self.path.split_once('.') {
            Some((_, module)) => format!("{module}.{name}"),
            None => name.to_owned(),
        }
    }
}

/// The stub at the SDK's root that names the commonest hints.
pub const SHORTHAND_FILE: &str = "_shorthand";

/// The folder in which a large package has the parts of its stubs.
pub const PARTS_FOLDER: &str = "_stubs";

/// The files that a package has beside those of its resources and functions.
pub const FIXED_FILES: [&str; 7] = [
    "_enums",
    "_inputs",
    "_shared",
    SHORTHAND_FILE,
    PARTS_FOLDER,
    "_utilities",
    "outputs",
];

pub struct Tree<'a> {
    ir: &'a Ir,
    pub modules: Table<Module>,
    pub roots: Table<Package, ModuleId>,
    by_schema_name: HashMap<(PackageId, &'a str), ModuleId>,
    by_parent: HashMap<(ModuleId, String), ModuleId>,
}

impl<'a> Tree<'a> {
    pub fn new(ir: &'a Ir) -> Self {
        let mut modules = Table::default();
        let root = |(id, package)| {
            modules.push(Module {
                package: id,
                parent: None,
                path: import_name(package),
                alias: None,
            })
        };
        Self {
            ir,
            roots: ir.packages.iter().map(root).collect(),
            modules,
            by_schema_name: HashMap::new(),
            by_parent: HashMap::new(),
        }
    }

    pub fn module(&mut self, package: PackageId, name: &'a str) -> ModuleId {
        if let Some(id) = self.by_schema_name.get(&(package, name)) {
            return *id;
        }
        let parts = |path: &'a str| path.split('/').filter(|part| !part.is_empty());
        let parts: Vec<String> = match Conventions::of(&self.ir[package]).module_override(name) {
            Some(path) => parts(path).map(sanitize).collect(),
            None => parts(name)
                .map(|part| snake_case(&part.to_lowercase()))
                .collect(),
        };
        let root = self.roots[package];
        let id = parts
            .into_iter()
            .fold(root, |parent, part| self.child(parent, part));
        self.by_schema_name.insert((package, name), id);
        id
    }

    fn child(&mut self, parent: ModuleId, published: String) -> ModuleId {
        let is_fixed = FIXED_FILES.contains(&published.as_str());
        let name = portable(published.clone()) + if is_fixed { "_" } else { "" };
        let child = self.by_parent.entry((parent, name.to_lowercase()));
        *child.or_insert_with(|| {
            self.modules.push(Module {
                package: self.modules[parent].package,
                parent: Some(parent),
                path: format!("{}.{name}", self.modules[parent].path),
                alias: (name != published && !is_fixed).then_some(published),
            })
        })
    }
}

pub fn import_name(package: &Package) -> String {
    let namespace = package.namespace.as_deref().unwrap_or("pulumi");
    portable(match Conventions::of(package).package_name() {
        Some(name) => sanitize(name),
        None => sanitize(&format!("{namespace}_{}", package.name)),
    })
}
