//! Spells types as one file must write them.

use proc_macro2::TokenStream;
use quote::quote;

use super::source::ident;
use crate::backend::rust::model::{File, ModulePath, Path, Pointer, Sdk, TYPES, Type};
use crate::ir::{PackageId, Scalar};

/// The standard names that generated code uses. The runtime exports each too.
const PRELUDE: [&str; 5] = ["AsRef", "Box", "Option", "String", "Vec"];

/// One generated file, as seen by the code in it.
pub struct Scope<'a> {
    package: PackageId,
    /// The public module that the file is part of.
    module: &'a ModulePath,
    /// The names of the prelude that the file's own items hide.
    hidden: Vec<&'a str>,
}

impl<'a> Scope<'a> {
    pub fn new(sdk: &'a Sdk, file: &'a File) -> Self {
        Self {
            package: sdk.id,
            module: &file.module,
            hidden: sdk
                .declared(file)
                .filter(|name| PRELUDE.contains(name))
                .collect(),
        }
    }

    pub fn ty(&self, ty: &Type) -> TokenStream {
        let generic = |name: TokenStream, argument: TokenStream| quote!(#name<#argument>);
        match ty {
            Type::Scalar(Scalar::Boolean) => quote!(bool),
            Type::Scalar(Scalar::Integer) => quote!(i64),
            Type::Scalar(Scalar::Number) => quote!(f64),
            Type::Scalar(Scalar::String) => self.standard("String"),
            Type::Str => quote!(&str),
            Type::Value => quote!(rt::Value),
            Type::Asset => quote!(rt::Asset),
            Type::Archive => quote!(rt::Archive),
            Type::AssetOrArchive => quote!(rt::AssetOrArchive),
            Type::Option(ty) => generic(self.standard("Option"), self.ty(ty)),
            Type::Vec(ty) => generic(self.standard("Vec"), self.ty(ty)),
            Type::Map(ty) => {
                let (key, ty) = (self.standard("String"), self.ty(ty));
                quote!(rt::BTreeMap<#key, #ty>)
            }
            Type::Input(ty) => generic(quote!(rt::Input), self.ty(ty)),
            Type::Named(path) => self.path(path),
            Type::OrString(path) => generic(quote!(rt::OrString), self.path(path)),
            Type::Behind(Pointer::Box, path) => generic(self.standard("Box"), self.path(path)),
            Type::Behind(Pointer::Nested, path) => generic(quote!(rt::Nested), self.path(path)),
        }
    }

    /// One of [`PRELUDE`], by way of the runtime if this file hides it.
    pub fn standard(&self, name: &str) -> TokenStream {
        let standard = ident(name);
        if self.hidden.contains(&name) {
            quote!(rt::#standard)
        } else {
            quote!(#standard)
        }
    }

    pub fn path(&self, path: &Path) -> TokenStream {
        let (name, segments) = (ident(path.name), path.module.segments());
        let absolute = segments.iter().map(|segment| ident(segment));
        if path.package != self.package {
            let krate = ident(path.krate);
            return quote!(::#krate #(::#absolute)*::#name);
        }
        match segments.strip_prefix(self.module.segments()) {
            Some([]) => quote!(super::#name),
            Some([child]) if child == TYPES => quote!(super::types::#name),
            _ => quote!(crate #(::#absolute)*::#name),
        }
    }
}
