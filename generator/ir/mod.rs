//! The bound form of a set of packages, which every later stage reads.
//!
//! The tables span all the packages given, so a reference into another package is an id like any
//! other. Items are sorted by token within their package, and properties by name.

mod graph;
mod groups;
mod item_map;
mod list;
pub mod normal;
mod package;
mod table;
mod twins;
mod types;

use std::ops::Index;

pub use crate::spec::Original;
pub use graph::{Item, Usage};
pub use item_map::ItemMap;
pub use list::{List, Owner};
pub use package::{Host, Package, Parameterization, Plugin};
pub use table::{Id, Table};
pub use twins::{Sharing, Twins};
pub use types::{Constant, Discriminator, Scalar, Type, TypeKind, Union, Unresolved};

pub type PackageId = Id<Package>;
pub type ObjectId = Id<Object>;
pub type EnumId = Id<Enum>;
pub type ResourceId = Id<Resource>;
pub type FunctionId = Id<Function>;

#[derive(Debug, Default)]
pub struct Ir {
    pub packages: Table<Package>,
    pub objects: Table<Object>,
    pub enums: Table<Enum>,
    pub resources: Table<Resource>,
    pub functions: Table<Function>,
}

macro_rules! index_by_id {
    ($($table:ident: $item:ty),*) => {$(
        impl Index<Id<$item>> for Ir {
            type Output = $item;

            fn index(&self, id: Id<$item>) -> &$item {
                &self.$table[id]
            }
        }
    )*};
}

index_by_id!(packages: Package, objects: Object, enums: Enum, resources: Resource, functions: Function);

/// What every item with a token has.
#[derive(Debug)]
pub struct Declaration {
    pub package: PackageId,
    pub token: String,
    /// The module after `moduleFormat`, such as `networking.k8s.io/v1`; empty at the root.
    pub module: String,
    /// The token's last part; `Provider` for the provider.
    pub name: String,
    pub description: Option<String>,
    pub deprecation: Option<String>,
    pub original: Option<Box<Original>>,
    /// Whether the item is written by hand in Pulumi's SDKs, so that the provider may not serve it.
    pub is_overlay: bool,
}

#[derive(Debug)]
pub struct Object {
    pub decl: Declaration,
    pub properties: Vec<Property>,
    /// Whether a value may also have properties that are not declared.
    pub is_open: bool,
    pub usage: Usage,
}

#[derive(Debug)]
pub struct Enum {
    pub decl: Declaration,
    pub scalar: Scalar,
    pub members: Vec<EnumMember>,
    pub usage: Usage,
}

#[derive(Debug)]
pub struct EnumMember {
    pub name: Option<String>,
    pub value: Constant,
    pub description: Option<String>,
    pub deprecation: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ResourceKind {
    Custom,
    Component,
    Provider,
}

#[derive(Debug)]
pub struct Resource {
    pub decl: Declaration,
    pub kind: ResourceKind,
    pub inputs: Vec<Property>,
    /// The resource's outputs. As in Pulumi, a provider's are its string properties alone.
    pub outputs: Vec<Property>,
    pub state: Option<Record>,
    /// Tokens that the resource had before.
    pub aliases: Vec<String>,
    /// Dotted paths of the outputs marked `replaceOnChanges`, nested ones too.
    pub replace_on_changes: Vec<String>,
    pub methods: Vec<Method>,
}

impl Resource {
    /// The values that an SDK adds to the resource's options. An option with no values is left out.
    pub fn presets(&self) -> Vec<Preset<'_>> {
        let secrets = self.outputs.iter().filter(|output| output.secret);
        let secrets = secrets.map(|output| &output.name);
        let lists: [(_, Vec<&String>); 3] = [
            ("aliases", self.aliases.iter().collect()),
            ("secret_outputs", secrets.collect()),
            (
                "replace_on_changes",
                self.replace_on_changes.iter().collect(),
            ),
        ];
        let lists = lists.into_iter().filter(|(_, values)| !values.is_empty());
        lists
            .map(|(option, values)| Preset { option, values })
            .collect()
    }
}

/// The values that a schema gives to one of a resource's options.
pub struct Preset<'a> {
    /// The resource option, as the runtimes name it.
    pub option: &'static str,
    pub values: Vec<&'a String>,
}

#[derive(Debug)]
pub struct Method {
    pub name: String,
    pub function: FunctionId,
}

#[derive(Debug)]
pub struct Function {
    pub decl: Declaration,
    /// The resource whose method this is.
    pub receiver: Option<ResourceId>,
    /// The function's inputs, without a method's `__self__`. They are in call order if
    /// `is_positional`.
    pub inputs: Option<Record>,
    pub is_positional: bool,
    pub returns: Returns,
    /// Whether the result is handed back bare, and not in an output.
    pub returns_plain: bool,
    /// Whether the function has a form that returns a plain value. A schema may ask for the
    /// output-returning form alone.
    pub has_plain_form: bool,
}

impl Function {
    pub fn parameters(&self) -> &[Property] {
        self.inputs
            .as_ref()
            .map_or(&[], |inputs| &inputs.properties)
    }

    /// The object type that the whole reply is, if the schema refers to one.
    pub fn result_object(&self) -> Option<ObjectId> {
        match self.returns {
            Returns::Type(Type {
                kind: TypeKind::Object(id),
                ..
            }) => Some(id),
            _ => None,
        }
    }
}

#[derive(Debug)]
pub enum Returns {
    Nothing,
    Record(Record),
    /// The reply's single entry, whatever its key; or the whole reply, for an object type.
    Type(Type),
}

/// An object with no token: state inputs, or a function's inputs or result.
#[derive(Debug, Default)]
pub struct Record {
    pub description: Option<String>,
    pub properties: Vec<Property>,
}

#[derive(Debug, Clone)]
pub struct Property {
    /// The property's name as it is spelt on the wire.
    pub name: String,
    pub ty: Type,
    pub required: bool,
    /// Whether args may leave the property out even if it is `required`, which then applies only to
    /// reading it.
    pub omittable: bool,
    /// What the property is called where its owner's [`Original`] comes from, if that differs.
    pub original_name: Option<Box<str>>,
    /// Whether this list is a set where its owner's [`Original`] comes from.
    pub was_set: bool,
    pub description: Option<String>,
    pub deprecation: Option<String>,
    pub constant: Option<Constant>,
    pub default: Option<Constant>,
    /// The environment variables that are tried, in order, before `default`.
    pub environment: Vec<String>,
    pub secret: bool,
    /// Whether the SDK asks the engine to replace the resource when the property changes.
    pub replace_on_changes: bool,
    /// Whether the provider replaces the resource when the property changes.
    pub will_replace_on_changes: bool,
}

impl Property {
    /// Whether a caller must give the property: it is required, and the SDK has no value to fill
    /// in.
    pub fn must_be_given(&self) -> bool {
        self.required && !self.omittable && !self.is_filled_in()
    }

    /// Whether the SDK has a value for the property: a constant, a default or an environment
    /// variable.
    pub fn is_filled_in(&self) -> bool {
        self.constant.is_some() || self.default.is_some() || !self.environment.is_empty()
    }
}
