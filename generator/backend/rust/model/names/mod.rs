//! Every Rust identifier and path. They are settled for a whole package, so that `--only` changes
//! none, and each depends on its own item wherever it can, so that a schema bump renames no
//! neighbour.

mod case;
mod members;
mod module;
mod namespace;
mod provider;
mod unions;

use std::collections::BTreeMap;
use std::sync::OnceLock;

pub use case::{file_stem, first_word, folder, leading_word, pascal, snake, token};
pub use members::{UNRECOGNIZED, accessors, fields, markers, parameters, setters, variants};
pub use module::{ModulePath, children, top};
pub use provider::{MemberNames, settle as provider_members};
pub use unions::UnionNames;

use crate::ir::normal::Union;
use crate::ir::{Ir, Item, ItemMap, Owner, Package, PackageId, Table};
use crate::maps::HashMap;

/// The module that holds a module's object types, enums and unions.
pub const TYPES: &str = "types";
/// The module that holds the getters of config variables.
pub const CONFIG: &str = "config";

/// Where an item is defined, and what it is called.
#[derive(Debug, Clone)]
pub struct Home {
    /// The module in which the item is public. For a type, the path ends in `types`.
    pub module: ModulePath,
    /// The private module that defines the item. Types whose names start alike share one.
    pub file: String,
    /// The item's name. For a method or for config, it is only the prefix of the types that are
    /// named after them.
    pub name: String,
    /// The names of the item's companions, in the order of [`Companion::of`].
    companions: Vec<String>,
}

impl Home {
    fn new(module: &ModulePath, file: String, name: String) -> Self {
        Self {
            module: module.clone(),
            file,
            name,
            companions: Vec::new(),
        }
    }
}

/// Something that is defined beside an item, and named after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Companion {
    /// The function that takes options too.
    WithOptions,
    Args,
    /// The args by which an existing resource is found.
    State,
    Result,
}

impl Companion {
    pub const ALL: [Self; 4] = [Self::WithOptions, Self::Args, Self::State, Self::Result];

    /// The companions that an item of this kind can have.
    pub fn of(item: Item) -> &'static [Self] {
        match item {
            Item::Resource(_) => &[Self::Args, Self::State],
            Item::Function(_) => &[Self::Args, Self::Result, Self::WithOptions],
            Item::Object(_) => &[Self::Args],
            Item::Enum(_) => &[],
        }
    }
}

/// The place where a type is used: a property and its owner. Unions in the type are named after
/// both.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub owner: Owner,
    /// The property's name. It is `None` for a function's bare result.
    pub property: Option<&'a str>,
}

pub struct PackageNames {
    /// The crate's name in a `use` statement.
    pub crate_ident: String,
    homes: ItemMap<Home>,
    config_home: Option<Home>,
    unions: HashMap<Owner, Vec<UnionNames>>,
    /// The getter of each config variable.
    pub config: Vec<String>,
}

impl PackageNames {
    fn home(&self, owner: Owner) -> &Home {
        match owner {
            Owner::Item(item) => &self.homes[item],
            Owner::Config(_) => (self.config_home.as_ref()).expect("every package has `config`"),
        }
    }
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

    pub fn home(&self, owner: Owner) -> &Home {
        self.package(owner.package(self.ir)).home(owner)
    }

    pub fn item(&self, item: Item) -> &Home {
        self.home(Owner::Item(item))
    }

    /// The name of one of an item's companions. It is reserved even if the item lacks that
    /// companion, so that gaining one renames nothing.
    pub fn companion(&self, item: Item, companion: Companion) -> &str {
        let position = Companion::of(item)
            .iter()
            .position(|kind| *kind == companion);
        &self.item(item).companions[position.expect("an item of this kind has the companion")]
    }

    /// The unions in the types of `owner`'s properties.
    pub fn unions(&self, owner: Owner) -> &[UnionNames] {
        let unions = &self.package(owner.package(self.ir)).unions;
        unions.get(&owner).map_or(&[], Vec::as_slice)
    }

    pub fn union(&self, site: Site, union: &Union) -> &UnionNames {
        let mut named = self.unions(site.owner).iter();
        named
            .find(|names| names.is(site.property, union))
            .expect("each union of an owner's properties is named")
    }
}

/// The name of a package's crate in Cargo.toml. A namespace takes the place of `pulumi`, as in
/// Pulumi's own SDKs.
pub fn crate_name(package: &Package) -> String {
    if let Some(name) = &package.crate_name {
        return name.clone();
    }
    format!(
        "{}-{}",
        package.namespace.as_deref().unwrap_or("pulumi"),
        package.name
    )
    .to_lowercase()
}

/// A crate's name in `use`.
pub fn crate_ident(crate_name: &str) -> String {
    crate_name.replace('-', "_")
}

fn settle(ir: &Ir, package: PackageId) -> PackageNames {
    let mut by_schema_module: HashMap<&str, ModulePath> = HashMap::default();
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
    let mut names = PackageNames {
        crate_ident: crate_ident(&crate_name(&ir[package])),
        homes: ItemMap::default(),
        config_home: None,
        unions: HashMap::default(),
        config: Vec::new(),
    };
    for (path, items) in &modules {
        let children = children.get(path).into_iter().flatten();
        module::settle(ir, package, path, items, children, &mut names);
    }
    names
}
