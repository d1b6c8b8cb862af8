//! Emits a package as a Rust crate.
//!
//! [`names`] and [`layout`] decide, [`tree`] sorts the items into files, and [`items`] writes them.

mod docs;
mod features;
mod items;
pub mod layout;
mod manifest;
pub mod names;
mod root;
mod runtime;
pub mod rustdoc;
mod scope;
mod source;
mod tree;
pub mod ty;

use rayon::prelude::*;

use crate::files::Sink;
use crate::ir::{Ir, Item, PackageId, Twins};
use crate::select::Selection;
pub use docs::code;
use features::Features;
use items::Definition;
pub use items::{has_args, takes_args};
use layout::Layout;
use names::Names;
pub use runtime::emit_runtime;
pub use scope::Position;
use scope::Scope;

#[derive(Debug, Default, Clone)]
pub struct Options {
    /// The runtime's path, absolute or from the SDK's folder. `None` is `../provgen-runtime`.
    pub runtime: Option<String>,
    /// Object types of one shape share a definition, behind aliases.
    pub share_types: bool,
}

/// The crate being emitted.
struct Crate<'a> {
    ir: &'a Ir,
    id: PackageId,
    items: Vec<Item>,
    names: Names<'a>,
    layout: Layout,
    /// Present if types are shared.
    twins: Option<Twins>,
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
        items,
        names,
        layout,
        twins,
    };
    let (package, modules, features) = (&ir[id], tree::modules(&krate), Features::new(&krate));

    sink.file(
        "Cargo.toml",
        &manifest::cargo(ir, package, &features, options),
    );
    sink.file("README.md", &manifest::readme(package));
    sink.file("pulumi-plugin.json", &manifest::plugin(package));
    sink.file("rustfmt.toml", manifest::RUSTFMT);
    sink.file("src/_package.rs", root::descriptor(package).text());
    sink.file("src/_required.rs", root::required(&krate).text());
    modules.par_iter().for_each(|(path, module)| {
        let folder = tree::folder(path);
        match path.segments() {
            [] => sink.file("src/lib.rs", root::lib(&krate, module, &features).text()),
            _ => sink.file(&format!("{folder}mod.rs"), module.source(path).text()),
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

/// An overlay's behaviour is hand-written code in Pulumi's own SDKs, which no provider serves.
/// Overlay types are kept, since other items may use them.
pub fn is_emitted(ir: &Ir, item: Item) -> bool {
    !ir.decl(item).is_overlay || matches!(item, Item::Object(_) | Item::Enum(_))
}
