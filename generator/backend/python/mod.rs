//! Emits a Python package that can replace the published one.
//!
//! Each SDK has two sides. `.py` files hold compact tables, from which the support code in
//! `templates/python` builds a class when a program first uses it. `.pyi` files hold the same
//! classes spelled out, for editors and type checkers.

mod field;
mod hint;
mod layout;
pub mod names;
mod project;
mod settings;
mod shorthand;
mod source;
mod stub;
mod text;
mod union;

use rayon::prelude::*;

use crate::files::Sink;
use crate::ir::{Ir, Package, PackageId};
use crate::select::Selection;
use names::Names;
use settings::Settings;
pub use union::is_distinguishable;

/// Behaviours that change what a published SDK sends, and so are off unless asked for.
#[derive(Debug, Default, Clone)]
pub struct Options {
    /// Marks the secrets inside objects and in the results of functions.
    pub nested_secrets: bool,
    /// Fills defaults and constants into dicts too, and lets a falsy setting beat a default.
    pub fill_defaults: bool,
}

/// What every part of the emitter reads.
struct Sdk<'a> {
    ir: &'a Ir,
    id: PackageId,
    package: &'a Package,
    settings: Settings<'a>,
    names: &'a Names,
    options: &'a Options,
    sink: &'a dyn Sink,
}

pub fn emit(ir: &Ir, id: PackageId, selection: &Selection, options: &Options, sink: &dyn Sink) {
    let sdk = Sdk {
        ir,
        id,
        package: &ir[id],
        settings: Settings::of(&ir[id]),
        names: &Names::new(ir),
        options,
        sink,
    };
    let folders = layout::folders(&sdk, selection);
    project::emit(&sdk, selection);
    folders.par_iter().for_each(|folder| {
        rayon::join(
            || stub::emit(&sdk, folder),
            || source::emit(&sdk, folder, &folders),
        );
    });
}
