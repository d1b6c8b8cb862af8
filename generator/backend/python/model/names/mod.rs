//! Settles every Python identifier and import path before any text is made.
//!
//! Names are those of Pulumi's own generator wherever its SDK works. Where that would hide one
//! item behind another, the declared name stays and the derived one changes.

mod assign;
mod members;
mod modules;
mod roles;
mod scope;
mod spelling;

pub use members::{MemberName, ResourceMembers, enum_members, keywords, of_list};
pub use modules::{Module, ModuleId, PARTS_FOLDER, SHORTHAND_FILE, import_name};
pub use roles::Role;
pub use spelling::{sanitize, stable_hash};

use crate::ir::{Enum, Function, Ir, Item, Object, Package, PackageId, Resource, Table};

/// The parameters that a constructor has before the resource's inputs.
pub const CONSTRUCTOR_PARAMETERS: [&str; 2] = ["resource_name", "opts"];
/// The parameters that `get` has before the resource's state.
pub const GET_PARAMETERS: [&str; 3] = ["resource_name", "id", "opts"];

/// The names of all the IR's items. Methods and overlays have none.
#[derive(Debug)]
pub struct Names {
    pub modules: Table<Module>,
    pub roots: Table<Package, ModuleId>,
    pub configs: Table<Package, Option<ModuleId>>,
    pub resources: Table<Resource, Option<ResourceNames>>,
    pub functions: Table<Function, Option<FunctionNames>>,
    pub objects: Table<Object, Option<ObjectNames>>,
    pub enums: Table<Enum, Option<EnumNames>>,
}

#[derive(Debug)]
pub struct ResourceNames {
    pub module: ModuleId,
    pub file: String,
    pub class: String,
    pub args: String,
}

#[derive(Debug)]
pub struct FunctionNames {
    pub module: ModuleId,
    pub file: String,
    pub plain: Option<String>,
    pub output: Option<String>,
    pub result: Option<ResultNames>,
}

/// The names of a function's result classes. The functions of one module that return the same
/// object type share them.
#[derive(Debug, Clone)]
pub struct ResultNames {
    pub class: String,
    pub awaitable: String,
}

/// The names of an object type's classes. A type that nothing uses has no class.
#[derive(Debug)]
pub struct ObjectNames {
    pub module: ModuleId,
    /// The type's classes in `_inputs`. Each has a `TypedDict` whose name ends in `Dict`.
    pub inputs: Vec<(Role, TypeName)>,
    /// The type's class in `outputs`, if it has one.
    pub output: Option<String>,
}

#[derive(Debug)]
pub struct EnumNames {
    pub module: ModuleId,
    pub class: TypeName,
}

/// The name of a class in `_inputs` or `_enums`, which the package exports too.
#[derive(Debug)]
pub struct TypeName {
    pub name: String,
    /// The name that the package exports the class under, if something else has `name` there.
    pub alias: Option<String>,
}

/// The public modules of one package.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Namespace {
    Members,
    Inputs,
    Outputs,
    Enums,
}

impl Names {
    pub fn new(ir: &Ir) -> Self {
        assign::assign(ir)
    }

    /// The name of a package's SDK in `import`.
    pub fn import_name(&self, package: PackageId) -> &str {
        &self.modules[self.roots[package]].path
    }

    pub fn module_of(&self, item: Item) -> Option<ModuleId> {
        match item {
            Item::Resource(id) => Some(self.resources[id].as_ref()?.module),
            Item::Function(id) => Some(self.functions[id].as_ref()?.module),
            Item::Object(id) => Some(self.objects[id].as_ref()?.module),
            Item::Enum(id) => Some(self.enums[id].as_ref()?.module),
        }
    }

    /// The file of a resource or function, without `.py`.
    pub fn file(&self, item: Item) -> Option<&str> {
        match item {
            Item::Resource(id) => Some(&self.resources[id].as_ref()?.file),
            Item::Function(id) => Some(&self.functions[id].as_ref()?.file),
            Item::Object(_) | Item::Enum(_) => None,
        }
    }

    /// The classes that a type has in one namespace, `TypedDict`s aside.
    pub fn classes(&self, item: Item, namespace: Namespace) -> Vec<(Role, &str)> {
        match (item, namespace) {
            (Item::Object(id), Namespace::Inputs) => self.objects[id]
                .iter()
                .flat_map(|names| &names.inputs)
                .map(|(role, class)| (*role, class.name.as_str()))
                .collect(),
            (Item::Object(id), Namespace::Outputs) => self.objects[id]
                .iter()
                .filter_map(|names| Some((Role::Output, names.output.as_deref()?)))
                .collect(),
            (Item::Enum(id), Namespace::Enums) => self.enums[id]
                .iter()
                .map(|names| (Role::Plain, names.class.name.as_str()))
                .collect(),
            _ => Vec::new(),
        }
    }

    pub fn has_class(&self, item: Item) -> bool {
        match item {
            Item::Object(id) => self.objects[id]
                .as_ref()
                .is_some_and(|names| names.output.is_some() || !names.inputs.is_empty()),
            _ => self.module_of(item).is_some(),
        }
    }

    /// The classes of `_inputs` or `_enums` that a type's package exports.
    pub fn exported_types(&self, item: Item) -> Vec<(Namespace, &TypeName)> {
        match item {
            Item::Object(id) => self.objects[id]
                .iter()
                .flat_map(|names| &names.inputs)
                .map(|(_, class)| (Namespace::Inputs, class))
                .collect(),
            Item::Enum(id) => self.enums[id]
                .iter()
                .map(|names| (Namespace::Enums, &names.class))
                .collect(),
            Item::Resource(_) | Item::Function(_) => Vec::new(),
        }
    }

    /// Every public path that leads to the item from its SDK, such as `s3.BucketArgs`.
    pub fn paths(&self, item: Item) -> Vec<String> {
        let Some(module) = self.module_of(item) else {
            return Vec::new();
        };
        let path = |name: &str| self.modules[module].within(name);
        let mut paths = Vec::from_iter(self.exports(item).into_iter().map(path));
        if let Item::Object(id) = item {
            let output = self.objects[id].iter().flat_map(|names| &names.output);
            paths.extend(output.map(|name| path(&format!("outputs.{name}"))));
        }
        paths
    }

    /// The names that the item adds to its package, `TypedDict`s aside.
    pub fn exports(&self, item: Item) -> Vec<&str> {
        match item {
            Item::Resource(id) => self.resources[id]
                .iter()
                .flat_map(|names| [names.args.as_str(), &names.class])
                .collect(),
            Item::Function(id) => self.functions[id]
                .iter()
                .flat_map(|names| {
                    let classes = names.result.iter().flat_map(|r| [&r.class, &r.awaitable]);
                    classes.chain(&names.plain).chain(&names.output)
                })
                .map(String::as_str)
                .collect(),
            Item::Object(_) | Item::Enum(_) => self
                .exported_types(item)
                .into_iter()
                .map(|(_, class)| class.exported())
                .collect(),
        }
    }
}

impl ObjectNames {
    pub fn class(&self, role: Role) -> Option<&str> {
        if role == Role::Output {
            return self.output.as_deref();
        }
        // With legacy suffixes one class serves both input roles.
        let exact = self.inputs.iter().find(|(other, _)| *other == role);
        Some(&exact.or(self.inputs.first())?.1.name)
    }
}

impl TypeName {
    pub fn exported(&self) -> &str {
        self.alias.as_ref().unwrap_or(&self.name)
    }
}

impl Namespace {
    pub fn file(self) -> &'static str {
        match self {
            Self::Members => "__init__",
            Self::Inputs => "_inputs",
            Self::Outputs => "outputs",
            Self::Enums => "_enums",
        }
    }
}
