//! Spells types as one file must write them.

use super::fill::Fill;
use crate::backend::rust::model::{ModulePath, Path, Pointer, TYPES, Type};
use crate::ir::Scalar;

/// The standard names that generated code uses. The runtime exports each too.
const PRELUDE: [&str; 5] = ["AsRef", "Box", "Option", "String", "Vec"];

/// One generated file, as seen by the code in it.
pub struct Scope<'a> {
    /// The crate whose items the file reaches by `crate::`, as a `use` statement names it.
    krate: &'a str,
    /// The public module that the file is part of.
    module: &'a ModulePath,
    /// The names of the prelude that the file's own items hide.
    hidden: Vec<&'a str>,
}

impl<'a> Scope<'a> {
    pub fn new(
        krate: &'a str,
        module: &'a ModulePath,
        declared: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        Self {
            krate,
            module,
            hidden: declared
                .into_iter()
                .filter(|name| PRELUDE.contains(name))
                .collect(),
        }
    }

    pub fn ty(&self, ty: &Type) -> Fill {
        match ty {
            Type::Scalar(Scalar::Boolean) => Fill::name("bool"),
            Type::Scalar(Scalar::Integer) => Fill::name("i64"),
            Type::Scalar(Scalar::Number) => Fill::name("f64"),
            Type::Scalar(Scalar::String) => self.standard("String"),
            Type::Str => Fill::default().and("&").and_name("str"),
            Type::Value => rt("Value"),
            Type::Asset => rt("Asset"),
            Type::Archive => rt("Archive"),
            Type::AssetOrArchive => rt("AssetOrArchive"),
            Type::Option(ty) => self.standard("Option").of([self.ty(ty)]),
            Type::Vec(ty) => self.standard("Vec").of([self.ty(ty)]),
            Type::Map(ty) => rt("BTreeMap").of([self.standard("String"), self.ty(ty)]),
            Type::Input(ty) => rt("Input").of([self.ty(ty)]),
            Type::Named(path) => self.path(path),
            Type::OrString(path) => rt("OrString").of([self.path(path)]),
            Type::Behind(Pointer::Box, path) => self.standard("Box").of([self.path(path)]),
            Type::Behind(Pointer::Nested, path) => rt("Nested").of([self.path(path)]),
        }
    }

    /// One of [`PRELUDE`], by way of the runtime if this file hides it.
    pub fn standard(&self, name: &str) -> Fill {
        match self.hidden.contains(&name) {
            true => rt(name),
            false => Fill::name(name),
        }
    }

    pub fn path(&self, path: &Path) -> Fill {
        let absolute = path.module.segments();
        let (start, segments) = match absolute.strip_prefix(self.module.segments()) {
            _ if path.krate != self.krate => {
                (Fill::default().and("::").and_name(path.krate), absolute)
            }
            Some(within @ []) => (Fill::name("super"), within),
            Some(within @ [child]) if child == TYPES => (Fill::name("super"), within),
            _ => (Fill::name("crate"), absolute),
        };
        let names = segments.iter().map(String::as_str).chain([path.name]);
        names.fold(start, |path, name| path.and("::").and_name(name))
    }
}

/// Something of the runtime's.
pub fn rt(name: &str) -> Fill {
    Fill::name("rt").and("::").and_name(name)
}
