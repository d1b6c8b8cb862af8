//! Spells types as one file must write them.

use proc_macro2::TokenStream;
use quote::quote;

use super::Crate;
use super::layout::Pointer;
use super::names::{self, ModulePath, Owner, TYPES};
use super::source::ident;
use super::ty::Ty;
use crate::ir::{Item, ObjectId, PackageId, Property, Scalar};

/// The standard names that generated code uses. The runtime exports each too.
const PRELUDE: [&str; 5] = ["AsRef", "Box", "Option", "String", "Vec"];

/// One generated file, as seen by the code in it.
pub struct Scope<'a> {
    pub krate: &'a Crate<'a>,
    /// The public module that the file is part of.
    pub module: &'a ModulePath,
    /// The names of the prelude that the file's own items hide.
    hidden: Vec<&'a str>,
}

/// The property whose type is being spelled, which its unions are named after.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub owner: Owner,
    pub property: &'a str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Position {
    /// What a setter takes an input of.
    Input,
    /// What an output holds.
    Output,
    /// A field or variant, which may need a pointer. `by_value` is false inside a list or map.
    Stored { by_value: bool },
}

impl Position {
    pub const STORED: Self = Self::Stored { by_value: true };

    pub fn inside_collection(self) -> Self {
        match self {
            Self::Stored { .. } => Self::Stored { by_value: false },
            other => other,
        }
    }
}

impl<'a> Scope<'a> {
    pub fn new(
        krate: &'a Crate<'a>,
        module: &'a ModulePath,
        declared: impl Iterator<Item = &'a str>,
    ) -> Self {
        let hidden = declared.filter(|name| PRELUDE.contains(name)).collect();
        Self {
            krate,
            module,
            hidden,
        }
    }

    /// The type of a property's value, whether or not it is optional.
    pub fn value_type(&self, owner: Owner, property: &Property, position: Position) -> TokenStream {
        let site = Site {
            owner,
            property: &property.name,
        };
        self.ty(site, &Ty::of(self.krate.ir, &property.ty), position)
    }

    /// The type that a property is read as: an `Option` unless it is required.
    pub fn read_type(&self, owner: Owner, property: &Property, position: Position) -> TokenStream {
        let ty = self.value_type(owner, property, position);
        if property.required {
            return ty;
        }
        let option = self.standard("Option");
        quote!(#option<#ty>)
    }

    pub fn ty(&self, site: Site, ty: &Ty, position: Position) -> TokenStream {
        match ty {
            Ty::Scalar(scalar) => self.scalar(*scalar),
            Ty::Any => quote!(rt::Value),
            Ty::Asset => quote!(rt::AssetOrArchive),
            Ty::Archive => quote!(rt::Archive),
            Ty::Array(element) => {
                let (vec, element) = (self.standard("Vec"), self.element(site, element, position));
                quote!(#vec<#element>)
            }
            Ty::Map(element) => {
                let (key, element) = (
                    self.standard("String"),
                    self.element(site, element, position),
                );
                quote!(rt::BTreeMap<#key, #element>)
            }
            Ty::Object(id) => self.object(site.owner, *id, position),
            Ty::EnumOrString(id) if position == Position::Input => {
                let path = self.path(Item::Enum(*id));
                quote!(rt::OrString<#path>)
            }
            Ty::Enum(id) | Ty::EnumOrString(id) => self.path(Item::Enum(*id)),
            Ty::Resource(id) => self.path(Item::Resource(*id)),
            Ty::Union(union) => {
                let names = self.krate.names.union(site.owner, site.property, union);
                self.path_to(self.krate.id, &names.module, &names.name)
            }
        }
    }

    fn element(&self, site: Site, ty: &Ty, position: Position) -> TokenStream {
        self.ty(site, ty, position.inside_collection())
    }

    pub fn scalar(&self, scalar: Scalar) -> TokenStream {
        match scalar {
            Scalar::Boolean => quote!(bool),
            Scalar::Integer => quote!(i64),
            Scalar::Number => quote!(f64),
            Scalar::String => self.standard("String"),
        }
    }

    fn object(&self, owner: Owner, id: ObjectId, position: Position) -> TokenStream {
        let path = self.path(Item::Object(id));
        let Position::Stored { by_value } = position else {
            return path;
        };
        let holder = match owner {
            Owner::Item(Item::Object(holder)) => Some(holder),
            _ => None,
        };
        let pointer = match self.krate.layout.pointer(holder, id, by_value) {
            None => return path,
            Some(Pointer::Box) => self.standard("Box"),
            Some(Pointer::Nested) => quote!(rt::Nested),
        };
        quote!(#pointer<#path>)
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

    pub fn path(&self, item: Item) -> TokenStream {
        let names = self.krate.names.item(item);
        self.path_to(self.krate.ir.decl(item).package, &names.module, &names.name)
    }

    pub fn path_to(&self, package: PackageId, module: &ModulePath, name: &str) -> TokenStream {
        let (name, segments) = (ident(name), module.segments());
        let absolute = segments.iter().map(|segment| ident(segment));
        if package != self.krate.id {
            let krate = ident(&names::crate_ident(&self.krate.ir[package]));
            return quote!(::#krate #(::#absolute)*::#name);
        }
        match segments.strip_prefix(self.module.segments()) {
            Some([]) => quote!(super::#name),
            Some([child]) if child == TYPES => quote!(super::types::#name),
            _ => quote!(crate #(::#absolute)*::#name),
        }
    }
}
