//! Every Rust identifier and path. They are settled for a whole package, so that `--only` changes
//! none, and each depends on its own item wherever it can, so that a schema bump renames no
//! neighbour.

mod case;
mod members;
mod module;
mod namespace;
mod unions;

use std::collections::{BTreeMap, HashMap};
use std::sync::OnceLock;

pub use case::{folder, pascal, snake};
pub use members::{UNRECOGNIZED, accessors, fields, markers, parameters, setters, variants};
pub use module::{ModulePath, children, top};
pub use unions::UnionNames;

use super::ty::Union;
use crate::ir::{Ir, Item, Package, PackageId, Table};

/// The module that holds a module's object types, enums and unions.
pub const TYPES: &str = "types";
/// The module that holds the getters of settings.
pub const CONFIG: &str = "config";

/// What has properties, and so can have unions named after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Owner {
    Item(Item),
    Config(PackageId),
}

/// The names of an item. Those that its kind lacks are empty.
#[derive(Debug, Default, Clone)]
pub struct ItemNames {
    /// Where it is public: for a type, this ends in `types`.
    pub module: ModulePath,
    /// The private module that defines it. Types whose names start alike share one.
    pub file: String,
    /// A method's is in [`accessors`].
    pub name: String,
    pub args: String,
    pub state: String,
    pub result: String,
    pub with_options: String,
}

#[derive(Default)]
pub struct PackageNames {
    items: HashMap<Item, ItemNames>,
    unions: HashMap<Owner, Vec<UnionNames>>,
    /// The getter of each setting.
    pub config: Vec<String>,
    /// The private module that defines those.
    pub config_file: String,
}

/// Settles each package's names when they are first asked for.
pub struct Names<'a> {
    ir: &'a Ir,
    packages: Table<Package, OnceLock<PackageNames>>,
}

impl<'a> Names<'a> {
    pub fn new(ir: &'a Ir) -> Self {
        Self {
            ir,
            packages: ir.packages.map(|_| OnceLock::new()),
        }
    }

    pub fn package(&self, id: PackageId) -> &PackageNames {
        self.packages[id].get_or_init(|| settle(self.ir, id))
    }

    pub fn item(&self, item: Item) -> &ItemNames {
        &self.package(self.ir.decl(item).package).items[&item]
    }

    /// The unions in the types of `owner`'s properties.
    pub fn unions(&self, owner: Owner) -> &[UnionNames] {
        let package = match owner {
            Owner::Item(item) => self.ir.decl(item).package,
            Owner::Config(package) => package,
        };
        self.package(package)
            .unions
            .get(&owner)
            .map_or(&[], Vec::as_slice)
    }

    /// `property` is empty for a function's bare result.
    pub fn union(&self, owner: Owner, property: &str, union: &Union) -> &UnionNames {
        let mut named = self.unions(owner).iter();
        named
            .find(|names| names.property == property && names.union == *union)
            .expect("each union of an owner's properties is named")
    }
}

/// The name in Cargo.toml. A namespace takes the place of `pulumi`, as in Pulumi's own SDKs.
pub fn crate_name(package: &Package) -> String {
    format!(
        "{}-{}",
        package.namespace.as_deref().unwrap_or("pulumi"),
        package.name
    )
    .to_lowercase()
}

/// The name in `use`.
pub fn crate_ident(package: &Package) -> String {
    crate_name(package).replace('-', "_")
}

fn settle(ir: &Ir, package: PackageId) -> PackageNames {
    let mut by_schema_module: HashMap<&str, ModulePath> = HashMap::new();
    let mut modules: BTreeMap<ModulePath, Vec<Item>> = BTreeMap::new();
    modules.insert(ModulePath::default().child(CONFIG), Vec::new());
    for item in ir.items(package) {
        let module = ir.decl(item).module.as_str();
        let path = by_schema_module
            .entry(module)
            .or_insert_with(|| ModulePath::of(module));
        modules.entry(path.clone()).or_default().push(item);
    }
    let children = children(modules.keys());
    let mut names = PackageNames::default();
    for (path, items) in &modules {
        let children = children.get(path).into_iter().flatten();
        module::settle(ir, package, path, items, children, &mut names);
    }
    names
}
