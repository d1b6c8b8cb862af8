//! The imports by which public modules offer what other stubs declare.

use std::collections::HashSet;

use crate::backend::python::model::names::{Namespace, PARTS_FOLDER};
use crate::backend::python::model::{Folder, Sdk, Stub, Stubs};
use crate::backend::python::print::text::{self, HEADER, put};
use crate::ir::Item;

use super::hint::hides_vocabulary;

/// What a package's `__init__.pyi` imports for its users. Each name is spelled out, since pyright
/// would read the whole of a stub to learn what its `*` stands for.
#[derive(Default)]
pub struct Exports {
    pub text: String,
    pub hide_vocabulary: bool,
    /// The types that the package exports under another name than their own.
    renamed: HashSet<String>,
}

impl Exports {
    pub fn of(sdk: &Sdk, folder: &Folder, stubs: &Stubs) -> Self {
        let mut exports = Self::default();
        let mut modules = Vec::new();
        for child in folder.children.iter().map(|child| sdk.module(*child)) {
            modules.push((child.name(), child.name()));
            modules.extend(child.alias.as_deref().map(|alias| (child.name(), alias)));
        }
        if folder.namespaces.contains(&Namespace::Outputs) {
            modules.push(("outputs", "outputs"));
        }
        exports.add("", modules);
        for stub in &stubs.all {
            let items = stub.items.iter().copied();
            match stub.namespace {
                Namespace::Members if stub.part.is_some() => {
                    let is_here = |name: &&str| {
                        stubs.part_with(Namespace::Members, name) == stub.part.as_deref()
                    };
                    let mut seen = HashSet::new();
                    let names = items.flat_map(|member| sdk.exports(member));
                    let names = names.filter(is_here).filter(|name| seen.insert(*name));
                    exports.add(&module(stub), names.map(|name| (name, name)));
                }
                Namespace::Inputs | Namespace::Enums => {
                    let types = sdk.exported_types(items);
                    let names = types.iter().map(|(_, name, alias)| (&**name, &**alias));
                    let renamed = names.clone().filter(|(name, alias)| name != alias);
                    exports
                        .renamed
                        .extend(renamed.map(|(name, _)| name.to_owned()));
                    exports.add(&module(stub), names);
                }
                Namespace::Members | Namespace::Outputs => {}
            }
        }
        exports
    }

    /// Exports some names of a module, each under its alias.
    fn add<'n>(&mut self, module: &str, names: impl IntoIterator<Item = (&'n str, &'n str)>) {
        let mut names = names.into_iter().peekable();
        if names.peek().is_none() {
            return;
        }
        let mut assignments = String::new();
        put!(self.text, "from .", module, " import (\n");
        for (name, alias) in names {
            self.hide_vocabulary |= hides_vocabulary(alias);
            if name == alias {
                put!(self.text, "    ", name, " as ", name, ",\n");
            } else {
                // Only a name imported as itself is exported.
                put!(self.text, "    ", name, " as _as_", alias, ",\n");
                put!(assignments, alias, " = _as_", alias, "\n");
            }
        }
        put!(self.text, ")\n", assignments);
    }

    /// The stub of a member's own file. As in published SDKs it has its package's types too, unless
    /// one of those, which the package has renamed, would clash with its own names.
    pub fn pointer(&self, sdk: &Sdk, folder: &Folder, member: Item) -> String {
        let (mut out, exports) = (String::from(HEADER), sdk.exports(member));
        let has_clash = exports.iter().any(|name| self.renamed.contains(*name));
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
}

/// The stub of `_inputs`, `outputs` or `_enums`, in a package that is cut into parts. mypy reads a
/// `*` much faster than the names, and the others come here only if a program does.
pub fn gathering(sdk: &Sdk, stubs: &Stubs, namespace: Namespace) -> String {
    let mut out = String::from(HEADER);
    for stub in stubs.all.iter().filter(|stub| stub.namespace == namespace) {
        let module = module(stub);
        put!(out, "from .", module, " import *\n");
        let has_dicts = namespace == Namespace::Inputs && sdk.has_typed_dicts();
        let endings = if has_dicts { &["", "Dict"][..] } else { &[""] };
        let names = stub
            .items
            .iter()
            .flat_map(|it| sdk.declared(*it, namespace));
        // A `*` leaves these out.
        for name in names.filter(|name| name.starts_with('_')) {
            for end in endings {
                put!(
                    out, "from .", module, " import ", name, end, " as ", name, end, "\n"
                );
            }
        }
    }
    out
}

/// A stub's import path within its package.
fn module(stub: &Stub) -> String {
    match &stub.part {
        Some(part) => format!("{PARTS_FOLDER}.{part}"),
        None => stub.namespace.file().to_owned(),
    }
}
