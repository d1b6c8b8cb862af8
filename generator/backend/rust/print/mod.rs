//! Prints the model. What the macros and tables mean is in the runtime's `sdk` module.

mod alias;
mod args;
mod cargo;
mod config;
mod docs;
mod enumeration;
mod fill;
mod function;
mod manifest;
mod object;
mod overlay;
mod place;
mod provider;
mod resource;
mod root;
mod runtime;
mod scope;
mod source;
mod stand_ins;
mod stencil;
mod table;
mod union;

use quote::quote;
use rayon::prelude::*;

use super::model::definitions::Definition;
use super::model::{Crate, File, Root, Sdk, crate_ident};
use crate::backend::Print;
use crate::backend::listing::{LICENSE_FILE, License};
use crate::backend::plugin_file::{self, PluginFile};
use crate::dependents::FeatureIndex;
use crate::files::Sink;
pub use overlay::Modules;
pub use runtime::runtime;
use scope::Scope;
use source::Source;

impl Print for Sdk<'_> {
    fn examples_left_out(&self) -> usize {
        self.examples.left_out()
    }

    fn print(&self, sink: &dyn Sink) {
        sink.file("README.md", &manifest::readme(self));
        sink.file(plugin_file::NAME, &PluginFile::of(self.package).to_text());
        sink.file("rustfmt.toml", manifest::RUSTFMT);
        if let Some(managed) = &self.managed {
            sink.file(FeatureIndex::FILE, &managed.index.to_text());
            if !managed.stand_ins.is_empty() {
                sink.file(stand_ins::FILE, &stand_ins::file(&managed.stand_ins));
            }
        }
        // Making the modules' folders is mostly waiting, and threads that do so hold each other up.
        let modules = || {
            for module in &self.modules {
                sink.file(&module.path, root::module(module).text());
            }
        };
        // Files differ so much in size that a thread must be free to take any single one.
        let files = self.files.par_iter().with_max_len(1);
        let print_file = |file: &File| sink.file(&file.path, definitions(self, file).text());
        rayon::join(modules, || files.for_each(print_file));
        // Last, since a manifest lists what the examples in those files need.
        self.crates
            .par_iter()
            .for_each(|krate| print_crate(self, krate, sink));
    }
}

fn print_crate(sdk: &Sdk, krate: &Crate, sink: &dyn Sink) {
    let file = |path: &str, text: &str| match &krate.folder {
        Some(folder) => sink.file(&format!("{folder}/{path}"), text),
        None => sink.file(path, text),
    };
    let manifest = cargo::manifest(&krate.manifest, &sdk.dev_dependencies(krate));
    file("Cargo.toml", &manifest);
    if let Some(text) = krate.manifest.listing.license.and_then(License::file) {
        file(LICENSE_FILE, &text);
    }
    file("src/lib.rs", root::lib(krate).text());
    if let Root::Whole(body) | Root::Core(body) | Root::Part(body, _) = &krate.root {
        file("src/_required.rs", root::required(body).text());
    }
    if let Root::Whole(_) | Root::Core(_) = krate.root {
        file("src/_package.rs", root::descriptor(sdk.package).text());
    }
}

fn definitions(sdk: &Sdk, file: &File) -> Source {
    let krate = crate_ident(&sdk.name);
    let scope = &Scope::new(&krate, &file.module, file.declared(&sdk.model));
    let mut source = Source::new();
    let out = &mut source;
    if sdk.uses_runtime(file) {
        out.stamp([], |[]| {
            quote!(
                use provgen_runtime::sdk as rt;
            )
        });
    }
    for definition in sdk.definitions(file) {
        match &definition {
            Definition::Resource(resource) => resource::print(scope, resource, out),
            Definition::Function(function) => function::print(scope, function, out),
            Definition::Object(object, args) => {
                object::print(scope, object, out);
                args.iter().for_each(|args| args::print(scope, args, out));
            }
            Definition::Alias(alias) => alias::print(scope, alias, out),
            Definition::Abbreviation(short) => alias::print_abbreviation(scope, short, out),
            Definition::Enum(enumeration) => enumeration::print(scope, enumeration, out),
            Definition::Union(union) => union::print(scope, union, out),
            Definition::Config(variables) => config::print(scope, variables, out),
        }
    }
    source
}
