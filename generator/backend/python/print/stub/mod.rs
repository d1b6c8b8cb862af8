//! The `.pyi` files: every class and function spelled out, with its documentation.
//!
//! mypy reads all that a package imports, and pays for each module and each function. So members
//! share stubs, and properties are plain attributes. The stub beside a member's own file only
//! points there, and is read only by a program that imports that file.

mod class;
mod exports;
mod function;
mod hint;
mod imports;
mod resource;
mod types;

use std::collections::{BTreeMap, HashSet};

use rayon::prelude::*;

use super::text::HEADER;
use crate::backend::python::model::names::{Namespace, PARTS_FOLDER};
use crate::backend::python::model::{Member, Sdk, Stub, Stubs};
use crate::files::Sink;
use crate::ir::Item;
use exports::Exports;
use hint::{Writer, hides_vocabulary};
use imports::{Import, Imports, Place};

pub fn print(sdk: &Sdk, sink: &dyn Sink) {
    let folders = sdk.folders.par_iter();
    let stubs: BTreeMap<_, _> = folders
        .map(|folder| (folder.module, Stubs::of(sdk, folder)))
        .collect();
    sdk.folders.par_iter().for_each(|folder| {
        let top = Place {
            sdk,
            folder,
            stubs: &stubs,
            namespace: Namespace::Members,
            part: None,
        };
        print_folder(top, sink);
    });
}

fn print_folder(top: Place, sink: &dyn Sink) {
    let (sdk, folder, stubs) = (top.sdk, top.folder, &top.stubs[&top.folder.module]);
    let write = |stem: &str, text: &str| sink.file(&format!("{}/{stem}.pyi", folder.path), text);
    let declarations = |stub: &Stub| {
        let place = Place {
            namespace: stub.namespace,
            part: stub.part.as_deref(),
            ..top
        };
        let mut writer = Writer::new(place, names_hide_vocabulary(place, &stub.items));
        writer.items(&stub.items);
        writer.finish("")
    };
    let print_declarations = || {
        stubs.all.par_iter().for_each(|stub| match &stub.part {
            Some(part) => write(&format!("{PARTS_FOLDER}/{part}"), &declarations(stub)),
            None if stub.namespace == Namespace::Members => {}
            None => write(stub.namespace.file(), &declarations(stub)),
        });
    };
    let print_public_modules = || {
        let exports = Exports::of(sdk, folder, stubs);
        write(Namespace::Members.file(), &package(top, &exports));
        if stubs.are_parts() {
            write(&format!("{PARTS_FOLDER}/__init__"), HEADER);
            for &namespace in &folder.namespaces {
                write(namespace.file(), &exports::gathering(sdk, stubs, namespace));
            }
        }
        folder.files.par_iter().for_each(|file| {
            if let Some(member) = file.member {
                write(&file.stem, &exports.pointer(sdk, folder, member));
            }
        });
    };
    rayon::join(print_declarations, print_public_modules);
}

/// The text of `__init__.pyi`, which declares the members itself unless they are in parts.
fn package(place: Place, exports: &Exports) -> String {
    let Place { sdk, folder, .. } = place;
    let members = match place.stubs[&folder.module].are_parts() {
        true => Vec::new(),
        false => Vec::from_iter(folder.members().map(|(_, member)| member)),
    };
    let config = sdk.config(folder);
    let is_qualified = exports.hide_vocabulary
        || names_hide_vocabulary(place, &members)
        || config.iter().any(|it| hides_vocabulary(&it.field.name));
    let mut writer = Writer::new(place, is_qualified);
    // Programs may reach these as attributes of the package.
    for &namespace in folder
        .namespaces
        .iter()
        .filter(|it| **it != Namespace::Outputs)
    {
        writer.imports.insert(Import {
            module: folder.module,
            namespace,
            part: None,
        });
    }
    writer.items(&members);
    writer.config(&config);
    writer.finish(&exports.text)
}

fn names_hide_vocabulary(place: Place, items: &[Item]) -> bool {
    let names = |item: &Item| place.sdk.declared(*item, place.namespace);
    items.iter().flat_map(names).any(hides_vocabulary)
}

impl<'a> Writer<'a> {
    fn new(home: Place<'a>, is_qualified: bool) -> Self {
        Self {
            sdk: home.sdk,
            home,
            is_qualified,
            imports: Imports::new(),
            out: String::new(),
        }
    }

    fn items(&mut self, items: &[Item]) {
        let (sdk, home, mut results) = (self.sdk, self.home, HashSet::new());
        let stubs = &home.stubs[&home.folder.module];
        for &item in items {
            match sdk.member(item) {
                Some(Member::Resource(resource)) => self.resource(&resource),
                Some(Member::Function(function)) => {
                    // Functions may share a result class, which the first of them declares.
                    let is_first = |name| {
                        stubs.part_with(home.namespace, name) == home.part && results.insert(name)
                    };
                    self.function(&function, function.awaitable.is_some_and(is_first));
                }
                None => self.type_classes(item, home.namespace),
            }
        }
    }

    fn finish(self, exports: &str) -> String {
        self.home.head(self.imports, self.is_qualified) + exports + &self.out
    }
}
