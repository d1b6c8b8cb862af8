//! What a Python SDK is, as plain data. No other code works out a name, a path or a type.
//!
//! An [`Sdk`] holds only names and layout. Each item is lowered when a file needs it, so that no
//! whole SDK is ever in memory.

mod conventions;
mod examples;
mod field;
mod layout;
mod marker;
mod members;
pub mod names;
mod project;
pub mod requirements;
mod stubs;
mod ty;
mod types;
mod union;
mod version;

use conventions::Conventions;
pub use examples::Illustrations;
pub use field::{Field, required_first};
pub use layout::{File, Folder};
pub use members::{
    Call, Function, InputClass, Member, Method, Reply, Resource, ResultClass, Variable,
};
use names::{Module, ModuleId, Names, Namespace, Role};
pub use project::Project;
pub use stubs::{Stub, Stubs};
pub use ty::{Class, Kind, Type, Union};
pub use types::{Definition, Enum};
pub use union::is_distinguishable;

use super::Options;
use crate::docs::PropertyNames;
use crate::ir::{Ir, Item, Package, PackageId};
use crate::select::Selection;

pub struct Sdk<'a> {
    ir: &'a Ir,
    selection: &'a Selection,
    conventions: Conventions<'a>,
    names: Names,
    referred_to: PropertyNames,
    pub id: PackageId,
    pub package: &'a Package,
    pub(super) options: Options,
    /// Children come before their parents.
    pub folders: Vec<Folder>,
    pub illustrations: Illustrations,
}

impl<'a> Sdk<'a> {
    pub(super) fn new(
        ir: &'a Ir,
        id: PackageId,
        selection: &'a Selection,
        options: Options,
    ) -> Self {
        let names = Names::new(ir);
        Self {
            ir,
            selection,
            referred_to: PropertyNames::default(),
            conventions: Conventions::of(&ir[id]),
            id,
            package: &ir[id],
            options,
            folders: layout::folders(ir, &names, id, selection),
            names,
            illustrations: Illustrations::new(),
        }
    }

    pub fn module(&self, id: ModuleId) -> &Module {
        &self.names.modules[id]
    }

    /// The names that a resource or function adds to its package.
    pub fn exports(&self, member: Item) -> Vec<&str> {
        self.names.exports(member)
    }

    /// The classes that a type has in one namespace, `TypedDict`s aside.
    pub fn classes(&self, item: Item, namespace: Namespace) -> Vec<(Role, &str)> {
        self.names.classes(item, namespace)
    }

    /// Whether each class in `_inputs` has a `TypedDict`.
    pub fn has_typed_dicts(&self) -> bool {
        self.conventions.has_typed_dicts()
    }

    /// Each resource's token, and the path of its class from the SDK's root.
    pub fn registry(&self) -> impl Iterator<Item = (&str, String)> {
        let members = self.folders.iter().rev().flat_map(Folder::members);
        members.filter_map(|(_, member)| {
            let Item::Resource(id) = member else {
                return None;
            };
            let names = self.names.resources[id].as_ref()?;
            Some((
                self.ir[id].decl.token.as_str(),
                self.module(names.module).within(&names.class),
            ))
        })
    }
}
