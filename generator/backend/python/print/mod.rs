//! Prints the model.
//!
//! Each SDK has two sides. `.py` files hold compact tables, from which the support code in
//! `templates/python` builds a class when a program first uses it. `.pyi` files hold the same
//! classes spelled out, for editors and type checkers.

mod overlay;
mod project;
mod shorthand;
mod source;
mod stub;
mod text;

use rayon::prelude::*;

use super::model::Sdk;
use crate::backend::Print;
use crate::files::Sink;
use crate::ir::ResourceKind;
pub use overlay::Modules;

impl Print for Sdk<'_> {
    fn print(&self, sink: &dyn Sink) {
        project::print(self, sink);
        let sources = || {
            let folders = self.folders.par_iter();
            folders.for_each(|folder| source::print(self, folder, sink));
        };
        rayon::join(|| stub::print(self, sink), sources);
    }

    fn examples_left_out(&self) -> usize {
        let examples = self.illustrations.values().flatten();
        examples.filter(|code| code.is_none()).count()
    }
}

fn base_class(kind: ResourceKind) -> &'static str {
    match kind {
        ResourceKind::Custom => "pulumi.CustomResource",
        ResourceKind::Component => "pulumi.ComponentResource",
        ResourceKind::Provider => "pulumi.ProviderResource",
    }
}
