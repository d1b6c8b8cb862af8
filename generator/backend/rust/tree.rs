//! A crate's modules and files, and the `mod.rs` files that tie them together.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::TokenStream;
use quote::quote;

use super::items::Definition;
use super::names::{self, CONFIG, ModulePath, Owner, TYPES};
use super::source::{Source, ident};
use super::{Crate, docs};
use crate::ir::Item;

#[derive(Default)]
pub struct Module<'a> {
    /// Private modules, whose items this one exports.
    pub files: BTreeMap<&'a str, Vec<Definition<'a>>>,
    children: BTreeSet<String>,
}

/// Every module, with the root always among them.
pub fn modules<'a>(krate: &'a Crate) -> BTreeMap<ModulePath, Module<'a>> {
    let mut modules: BTreeMap<ModulePath, Module> = BTreeMap::new();
    let mut define = |path: &ModulePath, file: &'a str, definition| {
        modules
            .entry(path.clone())
            .or_default()
            .files
            .entry(file)
            .or_default()
            .push(definition);
    };
    let mut owners = vec![Owner::Config(krate.id)];
    for &item in &krate.items {
        let names = krate.names.item(item);
        define(&names.module, &names.file, Definition::Item(item));
        owners.push(Owner::Item(item));
        if let Item::Resource(id) = item {
            let methods = krate.ir[id].methods.iter();
            owners.extend(methods.map(|method| Owner::Item(Item::Function(method.function))));
        }
    }
    for owner in owners {
        for union in krate.names.unions(owner) {
            define(&union.module, &union.file, Definition::Union(owner, union));
        }
    }
    if !krate.ir[krate.id].config.is_empty() {
        let file = &krate.names.package(krate.id).config_file;
        define(
            &ModulePath::default().child(CONFIG),
            file,
            Definition::Config,
        );
    }
    for (path, children) in names::children(modules.keys()) {
        modules.entry(path).or_default().children = children;
    }
    modules.entry(ModulePath::default()).or_default();
    modules
}

/// The folder of a module's files, with a trailing `/`.
pub fn folder(path: &ModulePath) -> String {
    let folders = path
        .segments()
        .iter()
        .map(|segment| names::folder(segment) + "/");
    folders.fold("src/".to_owned(), |path, folder| path + &folder)
}

impl Module<'_> {
    /// The `mod.rs` of any module but the root.
    pub fn source(&self, path: &ModulePath) -> Source {
        let summary = match path.segments() {
            [.., last] if last == TYPES => "Object types, enums and unions.".to_owned(),
            [only] if only == CONFIG => {
                "The provider's settings, from the stack's configuration.".to_owned()
            }
            segments => format!("The `{}` module.", segments.join("::")),
        };
        let mut out = Source::new();
        out.push(docs::inner_comment(&[&summary]));
        self.write_children(|_| Some(TokenStream::new()), &mut out);
        self.write_files(&mut out);
        out
    }

    /// Declares each child with its attributes, and leaves out those that get `None`.
    pub fn write_children(
        &self,
        attributes: impl Fn(&str) -> Option<TokenStream>,
        out: &mut Source,
    ) {
        let child = |name: &String| {
            let (attributes, folder) = (attributes(name)?, names::folder(name));
            let path = (folder != *name)
                .then(|| folder + "/mod.rs")
                .map(|p| quote!(#[path = #p]));
            let name = ident(name);
            Some(quote!(#attributes #path pub mod #name;))
        };
        out.push(self.children.iter().filter_map(child).collect());
    }

    pub fn write_files(&self, out: &mut Source) {
        let files: Vec<_> = self.files.keys().map(|file| ident(file)).collect();
        out.push(quote!(#(mod #files;)*));
        out.push(quote!(#(pub use self::#files::*;)*));
    }
}
