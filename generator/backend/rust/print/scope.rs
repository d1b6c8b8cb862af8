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
        self.add_ty(Fill::default(), ty)
    }

    /// One of [`PRELUDE`], by way of the runtime if this file hides it.
    pub fn standard(&self, name: &'static str) -> Fill {
        self.add_standard(Fill::default(), name)
    }

    pub fn path(&self, path: &Path) -> Fill {
        self.add_path(Fill::default(), path)
    }

    /// Adds a type to the end of `out`.
    pub fn add_ty(&self, out: Fill, ty: &Type) -> Fill {
        let standard = |out, name| self.add_standard(out, name);
        let of = |out: Fill, ty| self.add_ty(out.and("<"), ty).and(">");
        let of_path = |out: Fill, path| self.add_path(out.and("<"), path).and(">");
        match ty {
            Type::Scalar(Scalar::Boolean) => out.and("bool"),
            Type::Scalar(Scalar::Integer) => out.and("i64"),
            Type::Scalar(Scalar::Number) => out.and("f64"),
            Type::Scalar(Scalar::String) => standard(out, "String"),
            Type::Str => out.and("&str"),
            Type::Value => out.and("rt::Value"),
            Type::Asset => out.and("rt::Asset"),
            Type::Archive => out.and("rt::Archive"),
            Type::AssetOrArchive => out.and("rt::AssetOrArchive"),
            Type::Option(ty) => of(standard(out, "Option"), ty),
            Type::Vec(ty) => of(standard(out, "Vec"), ty),
            Type::Map(ty) => {
                let key = standard(out.and("rt::BTreeMap<"), "String");
                self.add_ty(key.and(", "), ty).and(">")
            }
            Type::Input(ty) => of(out.and("rt::Input"), ty),
            Type::Named(path) => self.add_path(out, path),
            Type::OrString(path) => of_path(out.and("rt::OrString"), path),
            Type::Behind(Pointer::Box, path) => of_path(standard(out, "Box"), path),
            Type::Behind(Pointer::Nested, path) => of_path(out.and("rt::Nested"), path),
        }
    }

    fn add_standard(&self, out: Fill, name: &'static str) -> Fill {
        match self.hidden.contains(&name) {
            true => out.and("rt::").and(name),
            false => out.and(name),
        }
    }

    fn add_path(&self, out: Fill, path: &Path) -> Fill {
        let absolute = path.module.segments();
        let (start, segments) = match absolute.strip_prefix(self.module.segments()) {
            _ if path.krate != self.krate => (out.and("::").and_name(path.krate), absolute),
            Some(within @ []) => (out.and("super"), within),
            Some(within @ [child]) if child == TYPES => (out.and("super"), within),
            _ => (out.and("crate"), absolute),
        };
        let names = segments.iter().map(String::as_str).chain([path.name]);
        names.fold(start, |path, name| path.and("::").and_name(name))
    }
}

/// Something of the runtime's.
pub fn rt(name: &'static str) -> Fill {
    Fill::default().and("rt::").and(name)
}
