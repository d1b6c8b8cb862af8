//! Prints a provider crate. What the macros mean is in the runtime's `provider::generated`.

mod contracts;
mod entry;
mod structs;

use quote::quote;
use rayon::prelude::*;

use super::manifest::RUSTFMT;
use super::scope::Scope;
use super::source::Source;
use super::{cargo, docs, root, union};
use crate::backend::Print;
use crate::backend::listing::{LICENSE_FILE, License};
use crate::backend::rust::model::File;
use crate::backend::rust::model::provider::ProviderCrate;
use crate::backend::rust::model::provider::definitions::Definition;
use crate::files::Sink;

impl Print for ProviderCrate<'_> {
    fn print(&self, sink: &dyn Sink) {
        sink.file("Cargo.toml", &cargo::manifest(&self.manifest, &[]));
        if let Some(text) = self.manifest.listing.license.and_then(License::file) {
            sink.file(LICENSE_FILE, &text);
        }
        sink.file("rustfmt.toml", RUSTFMT);
        sink.file("schema.json", &format!("{}\n", self.schema));
        sink.file("src/lib.rs", lib(self).text());
        sink.file("src/_provider.rs", entry::print(self).text());
        sink.file("src/_required.rs", root::required(&self.body).text());
        for module in &self.modules {
            sink.file(&module.path, root::module(module).text());
        }
        (self.files.par_iter())
            .for_each(|file| sink.file(&file.path, definitions(self, file).text()));
    }
}

fn lib(krate: &ProviderCrate) -> Source {
    let mut out = Source::new();
    out.push(docs::inner(&krate.docs));
    root::lints(&mut out);
    out.push(quote! {
        #![comment = " The runtime awaits each method on a thread of its own, so no future need be `Send`."]
        #![allow(async_fn_in_trait)]
        #![comment = " Some files define nothing, and an optional method ignores its parameters."]
        #![allow(unused_imports, unused_variables)]
    });
    root::body(&krate.body, &mut out);
    out.push(quote! {
        mod _provider;
        #[allow(dead_code)]
        mod _required;
        pub use self::_provider::*;
        pub use provgen_runtime;
    });
    out
}

/// A file that starts by naming the runtime.
fn source() -> Source {
    let mut out = Source::new();
    out.stamp([], |[]| {
        quote!(
            use provgen_runtime::provider::generated as rt;
        )
    });
    out
}

fn definitions(krate: &ProviderCrate, file: &File) -> Source {
    let scope = &Scope::new(&krate.ident, &file.module, file.declared(&krate.model));
    let mut source = source();
    let out = &mut source;
    for definition in krate.definitions(file) {
        match &definition {
            Definition::Resource(resource) => contracts::resource(scope, resource, out),
            Definition::Function(function) => contracts::function(scope, function, out),
            Definition::Routine(routine) => contracts::routine(scope, routine, out),
            Definition::Object(object, twin) => {
                structs::plain(scope, object, out);
                structs::input_for(scope, object.name, twin, out);
            }
            Definition::Union(choice, twin) => {
                union::print(scope, choice, out);
                structs::input_for(scope, choice.name, twin, out);
            }
            Definition::Export(path) => {
                out.stamp([&scope.path(path)], |[path]| quote!(pub use #path;));
            }
        }
    }
    source
}
