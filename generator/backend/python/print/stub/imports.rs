//! How one stub names what another declares.

use std::collections::{BTreeMap, BTreeSet};

use crate::backend::python::model::names::{ModuleId, Namespace, PARTS_FOLDER, SHORTHAND_FILE};
use crate::backend::python::model::{Class, Folder, Sdk, Stubs};
use crate::backend::python::print::shorthand;
use crate::backend::python::print::text::{HEADER, format_to, put};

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

/// One of a package's public modules, or one part of that module's stubs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Import<'a> {
    pub module: ModuleId,
    pub namespace: Namespace,
    pub part: Option<&'a str>,
}

pub type Imports<'a> = BTreeSet<Import<'a>>;

/// Where a stub is.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub sdk: &'a Sdk<'a>,
    pub folder: &'a Folder,
    /// The stubs of each of the SDK's packages.
    pub stubs: &'a BTreeMap<ModuleId, Stubs<'a>>,
    pub namespace: Namespace,
    pub part: Option<&'a str>,
}

impl<'a> Place<'a> {
    /// The import through which this stub reaches a class, unless it declares the class itself.
    /// Another SDK is reached by its public modules, since it may have been cut otherwise.
    pub fn import_for(&self, class: Class) -> Option<Import<'a>> {
        let (module, namespace) = (class.module, class.namespace);
        let stubs = self.stubs.get(&module);
        let part = stubs.and_then(|stubs| stubs.part_with(namespace, class.name));
        let is_here = (module, namespace, part) == (self.folder.module, self.namespace, self.part);
        (!is_here).then_some(Import {
            module,
            namespace,
            part,
        })
    }

    /// Writes the alias under which this stub imports a module. The module's own name could be
    /// hidden by a property or a submodule.
    pub fn alias(&self, out: &mut String, import: Import) {
        let file = import.file();
        if file.is_none() || import.module != self.folder.module {
            for step in self
                .sdk
                .module(import.module)
                .path
                .trim_start_matches('_')
                .split('.')
            {
                put!(out, "_", step, "_");
            }
        }
        if let Some(file) = file {
            put!(out, "_", file.trim_start_matches('_'));
        }
    }

    /// The top of the stub: what its hints need, and then these `imports`.
    pub fn head(&self, imports: Imports, is_qualified: bool) -> String {
        let mut out = [HEADER, QUALIFIED_IMPORTS].concat();
        let root = self.folder.to_root() + if self.part.is_some() { "." } else { "" };
        if !is_qualified {
            out.push_str(BARE_IMPORTS);
            if matches!(self.namespace, Namespace::Members | Namespace::Inputs) {
                let names = Vec::from_iter(shorthand::names()).join(", ");
                format_to!(out, "from {root}{SHORTHAND_FILE} import {names}\n");
            }
        }
        if self.namespace == Namespace::Inputs {
            let name = shorthand::NESTED;
            format_to!(
                out,
                "from {root}{SHORTHAND_FILE} import NestedInput as {name}\n"
            );
        }
        // Ids depend on the other packages in the run, and the text must not.
        let mut lines = Vec::from_iter(imports.into_iter().map(|import| self.line(import)));
        lines.sort();
        out + &lines.concat()
    }

    fn line(&self, import: Import) -> String {
        let path = &self.sdk.module(import.module).path;
        let mut line = match (import.file(), import.part) {
            (None, _) => format!("import {path} as "),
            (Some(file), _) if import.module == self.folder.module => {
                format!("from . import {file} as ")
            }
            (Some(file), None) => format!("import {path}.{file} as "),
            (Some(_), Some(part)) => format!("import {path}.{PARTS_FOLDER}.{part} as "),
        };
        self.alias(&mut line, import);
        line + "\n"
    }
}

impl<'a> Import<'a> {
    /// The imported file, unless that is the package's `__init__`.
    fn file(self) -> Option<&'a str> {
        let is_package = self.namespace == Namespace::Members;
        self.part.or((!is_package).then_some(self.namespace.file()))
    }
}
