//! Emits a package as a Rust crate.
//!
//! [`names`] and [`layout`] decide, [`tree`] sorts the items into files, and [`items`] writes them.

mod cargo;
mod docs;
mod features;
mod items;
pub mod layout;
mod manifest;
pub mod names;
mod parts;
mod root;
mod runtime;
pub mod rustdoc;
mod scope;
mod source;
mod tree;
pub mod ty;

use rayon::prelude::*;

use crate::files::Sink;
use crate::ir::{Ir, Item, ObjectId, PackageId, Property, Twins};
use crate::select::Selection;
pub use docs::code;
use features::Features;
use items::Definition;
pub use items::{has_args, takes_args};
use layout::Layout;
use names::{ModulePath, Names};
use parts::Parts;
pub use runtime::emit_runtime;
pub use scope::Position;
use scope::Scope;
use tree::Module;

#[derive(Debug, Default, Clone)]
pub struct Options {
    /// The runtime's path, absolute or from the SDK's folder. `None` is `../provgen-runtime`.
    pub runtime: Option<String>,
    /// Object types of one shape share a definition, behind aliases.
    pub share_types: bool,
    /// Whether top-level modules are crates of their own. `None` leaves it to the SDK's size.
    pub split_crates: Option<bool>,
}

/// The SDK being emitted.
struct Crate<'a> {
    ir: &'a Ir,
    id: PackageId,
    options: &'a Options,
    items: Vec<Item>,
    names: Names<'a>,
    layout: Layout,
    /// Present if types are shared.
    twins: Option<Twins>,
}

impl Crate<'_> {
    /// The properties of an object type's definition, which its twins may share.
    fn properties(&self, id: ObjectId) -> &[Property] {
        match &self.twins {
            Some(twins) => twins.properties(self.ir, id),
            None => &self.ir[id].properties,
        }
    }
}

pub fn emit(ir: &Ir, id: PackageId, selection: &Selection, options: &Options, sink: &dyn Sink) {
    let items = selection
        .items(ir, id)
        .filter(|item| is_emitted(ir, *item))
        .collect();
    let names = Names::new(ir);
    let (layout, _) = rayon::join(|| Layout::new(ir), || names.package(id));
    let is_kept = |id| selection.contains(Item::Object(id));
    let twins = options.share_types.then(|| Twins::new(ir, is_kept));
    let krate = Crate {
        ir,
        id,
        options,
        items,
        names,
        layout,
        twins,
    };
    let (modules, features) = (tree::modules(&krate), Features::new(&krate));
    let parts = Parts::new(&krate, &features, options.split_crates);

    sink.file("README.md", &manifest::readme(&ir[id]));
    sink.file("pulumi-plugin.json", &manifest::plugin(&ir[id]));
    sink.file("rustfmt.toml", manifest::RUSTFMT);
    let root = &modules[&ModulePath::default()];
    match &parts {
        None => emit_whole(&krate, root, &features, sink),
        Some(parts) => emit_parts(&krate, root, &features, parts, sink),
    }
    modules.par_iter().for_each(|(path, module)| {
        let folder = match &parts {
            None => tree::folder(path),
            Some(parts) => parts.holding(path.top()).file(&tree::folder(path)),
        };
        if !path.segments().is_empty() {
            sink.file(&format!("{folder}mod.rs"), module.source(path).text());
        }
        module.files.par_iter().for_each(|(file, definitions)| {
            let declared = definitions
                .iter()
                .filter_map(|definition| match definition {
                    Definition::Item(item) => Some(krate.names.item(*item).name.as_str()),
                    Definition::Union(_, union) => Some(union.name.as_str()),
                    Definition::Config => None,
                });
            let scope = Scope::new(&krate, path, declared);
            sink.file(
                &format!("{folder}{file}.rs"),
                items::file(&scope, definitions).text(),
            );
        });
    });
}

fn emit_whole(krate: &Crate, root: &Module, features: &Features, sink: &dyn Sink) {
    sink.file("Cargo.toml", &cargo::whole(krate, features));
    sink.file("src/lib.rs", root::whole(krate, root, features).text());
    sink.file(
        "src/_package.rs",
        root::descriptor(&krate.ir[krate.id]).text(),
    );
    sink.file(
        "src/_required.rs",
        root::required(krate, &krate.items).text(),
    );
}

fn emit_parts<'a>(
    krate: &Crate,
    root: &'a Module,
    features: &Features<'a>,
    parts: &Parts<'a>,
    sink: &dyn Sink,
) {
    sink.file("Cargo.toml", &cargo::facade(krate, features, parts));
    sink.file("src/lib.rs", root::facade(krate, features, parts).text());
    parts.all.par_iter().for_each(|part| {
        let file = |path, text: &str| sink.file(&part.file(path), text);
        file("Cargo.toml", &cargo::part(krate, part, parts));
        file("src/lib.rs", root::part(krate, root, part, parts).text());
        file(
            "src/_required.rs",
            root::required(krate, &part.items).text(),
        );
        if part.is_root() {
            file(
                "src/_package.rs",
                root::descriptor(&krate.ir[krate.id]).text(),
            );
        }
    });
}

/// An overlay's behaviour is hand-written code in Pulumi's own SDKs, which no provider serves.
/// Overlay types are kept, since other items may use them.
pub fn is_emitted(ir: &Ir, item: Item) -> bool {
    !ir.decl(item).is_overlay || matches!(item, Item::Object(_) | Item::Enum(_))
}
