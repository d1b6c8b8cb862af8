//! What a Rust SDK is, as plain data. No other code works out a name, a path or a type.
//!
//! [`Model`] answers for any item or property of the IR, cheaply and without docs. [`Sdk`] lays one
//! package out in crates and files, and gives the [`definitions`] in each file as they are needed.

mod abbreviations;
mod budget;
mod bundles;
mod crates;
pub mod definitions;
mod examples;
mod features;
mod groups;
mod layout;
mod listing;
mod lower;
mod managed;
mod manifest;
mod members;
mod names;
mod parts;
mod pools;
pub mod provider;
mod sdk;
mod tree;
mod ty;
mod version;

pub use bundles::BUNDLE_PREFIX;
pub use crates::{Body, Crate, Export, Import, Root};
pub use examples::{ExampleNeeds, Examples};
pub use groups::{ONLY_CHOSEN, group_names, top_modules};
use layout::Layout;
pub use layout::Pointer;
pub use listing::Listing;
pub use managed::StandIns;
pub use manifest::{Dependency, DevDependency, Manifest, Need};
pub use members::{Getter, MAX_MARKERS, Setter};
use names::Names;
pub use names::{
    CONFIG, Companion, ModulePath, Site, TYPES, UNRECOGNIZED, crate_ident, crate_name, file_stem,
    pascal, snake,
};
pub use parts::PACK_PREFIX;
pub use sdk::Sdk;
pub use tree::{Child, File, Index, Module, Private};
pub use ty::{Forms, Path, Position, Type};

use crate::docs::PropertyNames;
use crate::ir::{
    Function, Ir, Item, ObjectId, Owner, PackageId, ResourceKind, Returns, Sharing, Table, Twins,
    Usage,
};

pub struct Model<'a> {
    pub ir: &'a Ir,
    names: Names<'a>,
    referred_to: PropertyNames,
    layout: Layout,
    /// Which object types share a definition. It is `None` if sharing is off for all of them.
    twins: Option<Twins>,
}

impl<'a> Model<'a> {
    /// Models all of `ir`, with a definition for every type. The names of `packages` are settled at
    /// once, and those of the other packages when first asked for.
    pub fn new(ir: &'a Ir, packages: &[PackageId]) -> Self {
        Self::sharing(ir, packages, |_| Sharing::Off, |_| true)
    }

    /// Like [`Self::new`], but twins among the `kept` types share a definition.
    pub fn sharing(
        ir: &'a Ir,
        packages: &[PackageId],
        sharing: impl Fn(PackageId) -> Sharing,
        kept: impl Fn(Item) -> bool + Send,
    ) -> Self {
        let names = Names::new(ir);
        let settle = || packages.iter().for_each(|id| _ = names.package(*id));
        let sharing: Table<_, _> = ir.packages.ids().map(sharing).collect();
        let is_shared = sharing.iter().any(|(_, sharing)| *sharing != Sharing::Off);
        let twins = || is_shared.then(|| Twins::new(ir, &sharing, kept));
        let ((layout, twins), ()) = rayon::join(|| (Layout::new(ir), twins()), settle);
        Self {
            ir,
            names,
            referred_to: PropertyNames::default(),
            layout,
            twins,
        }
    }

    /// The name of a package's crate in Cargo.toml.
    pub fn crate_name(&self, package: PackageId) -> String {
        names::crate_name(&self.ir[package])
    }

    /// The path of any item but a method, whose name is in [`Self::method_names`].
    pub fn path(&self, item: Item) -> Path<'_> {
        self.beside(item, &self.names.item(item).name)
    }

    /// The path of a type or function that is generated with an item, if the item has one of this
    /// kind.
    pub fn companion(&self, item: Item, companion: Companion) -> Option<Path<'_>> {
        let ir = self.ir;
        let exists = match (item, companion) {
            (Item::Resource(_), Companion::Args) => true,
            (Item::Resource(id), Companion::State) => ir[id].kind == ResourceKind::Custom,
            (Item::Function(id), Companion::WithOptions) => ir[id].receiver.is_none(),
            (Item::Function(id), Companion::Args) => takes_args(&ir[id]),
            (Item::Function(id), Companion::Result) => matches!(ir[id].returns, Returns::Record(_)),
            (Item::Object(id), Companion::Args) => has_args(ir[id].usage),
            _ => false,
        };
        exists.then(|| self.beside(item, self.names.companion(item, companion)))
    }

    /// The names that are made from an item's, even those of companions that it does not have.
    pub fn derived_names(&self, item: Item) -> Vec<String> {
        let companions = Companion::of(item).iter();
        let mut derived = Vec::from_iter(
            companions.map(|companion| self.names.companion(item, *companion).into()),
        );
        if let Item::Function(_) = item {
            derived.push(names::token(self.path(item).name));
        }
        derived
    }

    /// The names of the unions in an item's properties.
    pub fn union_names(&self, item: Item) -> impl Iterator<Item = &str> {
        let unions = self.names.unions(Owner::Item(item)).iter();
        unions.map(|union| union.home.name.as_str())
    }

    /// The object type whose definition `id` has: itself, unless it is an alias of a twin.
    pub fn definition(&self, id: ObjectId) -> ObjectId {
        self.twins.as_ref().map_or(id, |twins| twins.canonical(id))
    }

    /// The item whose definition `item` has: itself, unless it is an alias of a twin.
    pub fn defining(&self, item: Item) -> Item {
        match (item, &self.twins) {
            (Item::Object(id), Some(twins)) => Item::Object(twins.canonical(id)),
            (Item::Enum(id), Some(twins)) => Item::Enum(twins.canonical_enum(id)),
            _ => item,
        }
    }

    /// Whether a definition comes with args, for itself or for an alias.
    fn defines_args(&self, id: ObjectId) -> bool {
        has_args(
            self.twins
                .as_ref()
                .map_or(self.ir[id].usage, |twins| twins.usage(id)),
        )
    }

    fn beside<'m>(&'m self, item: Item, name: &'m str) -> Path<'m> {
        self.path_in(
            self.ir.decl(item).package,
            &self.names.item(item).module,
            name,
        )
    }

    fn path_in<'m>(
        &'m self,
        package: PackageId,
        module: &'m ModulePath,
        name: &'m str,
    ) -> Path<'m> {
        let krate = &self.names.package(package).crate_ident;
        Path {
            package,
            krate,
            module,
            name,
        }
    }
}

/// Which of a package's types share a definition, given its setting `share-types`.
///
/// Sharing costs a program the difference between two types, so by default only a package that
/// gains much has it. All of the package counts, so that `--only` changes no signature.
pub fn sharing(ir: &Ir, package: PackageId, setting: Option<bool>) -> Sharing {
    match setting {
        Some(false) => Sharing::Off,
        Some(true) => Sharing::Shapes,
        None if ir[package].has_structural_types => Sharing::Shapes,
        None if parts::is_large(ir, ir.items(package)) => Sharing::Copies,
        None => Sharing::Off,
    }
}

/// Whether an object type with this usage gets an args type. One that only providers make needs
/// none, and such types are half of most SDKs.
pub fn has_args(usage: Usage) -> bool {
    usage.input || !usage.output
}

/// Whether a function takes an args type. Otherwise it takes its inputs one by one, if it has any.
pub fn takes_args(function: &Function) -> bool {
    !function.is_positional && !function.parameters().is_empty()
}
