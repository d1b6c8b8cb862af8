//! The `.pyi` files: every class and function spelled out, with its documentation.
//!
//! mypy reads all that a package imports, and pays for each module and each function. So a
//! package's members share one stub, and properties are plain attributes. The stub beside a
//! member's own file only points there, and is read only by a program that imports that file.

mod class;
mod function;
mod hint;
mod resource;
mod types;

use std::collections::HashSet;

use rayon::prelude::*;

use super::shorthand;
use super::text::{self, HEADER, format_to, put};
use crate::backend::python::model::names::{Namespace, SHORTHAND_FILE};
use crate::backend::python::model::{Folder, Member, Sdk};
use crate::files::Sink;
use crate::ir::Item;
use hint::{Imports, Writer, hides_vocabulary, import_alias};

const QUALIFIED_IMPORTS: &str = "\
import builtins as _builtins
import enum as _enum
import pulumi as _pulumi
import typing_extensions as _typing
";

const BARE_IMPORTS: &str = "\
import pulumi
from collections.abc import Generator, Mapping, Sequence
from pulumi import Input, Output
from typing import Any, Final, Literal, overload
from typing_extensions import NotRequired, TypedDict, Unpack
";

pub fn print(sdk: &Sdk, folder: &Folder, sink: &dyn Sink) {
    package(sdk, folder, sink);
    let types = folder.types_in_order_of_need(sdk);
    for &namespace in &folder.namespaces {
        let mut classes = types.iter().flat_map(|item| sdk.classes(*item, namespace));
        let stub = Stub {
            sdk,
            folder,
            namespace,
            is_qualified: classes.any(|(_, class)| hides_vocabulary(class)),
        };
        let part = |items: &[Item]| {
            let mut writer = stub.writer();
            items
                .iter()
                .for_each(|item| writer.type_classes(*item, namespace));
            writer
        };
        stub.write("", types.par_chunks(64).map(part).collect(), sink);
    }
    let exported = folder.exported_types(sdk);
    let renamed = exported.iter().filter(|(_, name, alias)| name != alias);
    let renamed = HashSet::<&str>::from_iter(renamed.map(|(_, name, _)| name.as_str()));
    folder.files.par_iter().for_each(|file| {
        if let Some(member) = file.member {
            sink.file(
                &format!("{}/{}.pyi", folder.path, file.stem),
                &pointer(sdk, folder, member, &renamed),
            );
        }
    });
}

fn package(sdk: &Sdk, folder: &Folder, sink: &dyn Sink) {
    let mut exports = String::new();
    let mut is_qualified = false;
    let mut export = |from: &str, name: &str, alias: &str| {
        is_qualified |= hides_vocabulary(alias);
        if name == alias {
            format_to!(exports, "from .{from} import {name} as {name}\n");
        } else {
            // Only a name imported as itself is exported.
            format_to!(exports, "from .{from} import {name} as _as_{alias}\n");
            put!(exports, alias, " = _as_", alias, "\n");
        }
    };
    for child in folder.children.iter().map(|child| sdk.module(*child)) {
        export("", child.name(), child.name());
        child
            .alias
            .iter()
            .for_each(|alias| export("", child.name(), alias));
    }
    if folder.namespaces.contains(&Namespace::Outputs) {
        export("", "outputs", "outputs");
    }
    for (namespace, name, alias) in folder.exported_types(sdk) {
        export(namespace.file(), &name, &alias);
    }
    let config = sdk.config(folder);
    let mut names = folder.members().flat_map(|(_, member)| sdk.exports(member));
    is_qualified |= names.any(hides_vocabulary)
        || config
            .iter()
            .any(|variable| hides_vocabulary(&variable.field.name));
    let stub = Stub {
        sdk,
        folder,
        namespace: Namespace::Members,
        is_qualified,
    };

    // Functions may share a result class, which the first of them declares.
    let mut results = HashSet::new();
    let members = Vec::from_iter(
        folder
            .members()
            .map(|(_, member)| (member, results.insert(sdk.exports(member).first().copied()))),
    );
    let part = |&(member, has_own_result): &(Item, bool)| {
        let mut writer = stub.writer();
        match sdk.member(member) {
            Some(Member::Resource(resource)) => writer.resource(&resource),
            Some(Member::Function(function)) => writer.function(&function, has_own_result),
            None => {}
        }
        writer
    };
    let mut parts: Vec<Writer> = members.par_iter().map(part).collect();
    let mut variables = stub.writer();
    variables.config(&config);
    parts.push(variables);
    stub.write(&exports, parts, sink);
}

/// The stub of a member's own file. As in published SDKs it has its package's types too, unless
/// one of those, which the package has `renamed`, would clash with its own names.
fn pointer(sdk: &Sdk, folder: &Folder, member: Item, renamed: &HashSet<&str>) -> String {
    let (mut out, exports) = (String::from(HEADER), sdk.exports(member));
    let has_clash = exports.iter().any(|name| renamed.contains(name));
    for &namespace in &folder.namespaces {
        if namespace != Namespace::Outputs && !has_clash {
            put!(out, "from .", namespace.file(), " import *\n");
        }
    }
    for name in &exports {
        put!(out, "from . import ", name, " as ", name, "\n");
    }
    out.push_str("\n__all__ = ");
    text::strings(&mut out, exports);
    out + "\n"
}

struct Stub<'a> {
    sdk: &'a Sdk<'a>,
    folder: &'a Folder,
    namespace: Namespace,
    is_qualified: bool,
}

impl<'a> Stub<'a> {
    fn writer(&self) -> Writer<'a> {
        Writer {
            sdk: self.sdk,
            home: (self.folder.module, self.namespace),
            is_qualified: self.is_qualified,
            imports: Imports::new(),
            out: String::new(),
        }
    }

    fn write(&self, exports: &str, mut parts: Vec<Writer>, sink: &dyn Sink) {
        let mut all_imports = Imports::new();
        for part in &mut parts {
            all_imports.append(&mut part.imports);
        }
        let mut out = [HEADER, QUALIFIED_IMPORTS].concat();
        if !self.is_qualified {
            out.push_str(BARE_IMPORTS);
            if matches!(self.namespace, Namespace::Members | Namespace::Inputs) {
                let (root, names) = (self.folder.to_root(), Vec::from_iter(shorthand::names()));
                format_to!(
                    out,
                    "from {root}{SHORTHAND_FILE} import {}\n",
                    names.join(", ")
                );
            }
        }
        if self.namespace == Namespace::Inputs {
            let (root, name) = (self.folder.to_root(), shorthand::NESTED);
            format_to!(
                out,
                "from {root}{SHORTHAND_FILE} import NestedInput as {name}\n"
            );
        }
        // Ids depend on the other packages in the run, and the text must not.
        let mut lines = Vec::from_iter(all_imports.into_iter().map(|(module, namespace)| {
            let (target, file) = (self.sdk.module(module), namespace.file());
            let is_own = module == self.folder.module;
            let mut line = match namespace {
                Namespace::Members => format!("import {} as ", target.path),
                _ if is_own => format!("from . import {file} as "),
                _ => format!("import {}.{file} as ", target.path),
            };
            import_alias(&mut line, target, namespace, is_own);
            line + "\n"
        }));
        lines.sort();
        put!(out, lines.concat(), exports);
        out.reserve(parts.iter().map(|part| part.out.len()).sum());
        out.extend(parts.into_iter().map(|part| part.out));
        let path = format!("{}/{}.pyi", self.folder.path, self.namespace.file());
        sink.file(&path, &out);
    }
}
