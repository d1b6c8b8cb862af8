//! The Rust type of a program's type.

use super::imports::module_of;
use super::printer::Printer;
use crate::backend::rust::model::{Companion, Path, Position, Site, Type};
use crate::ir::{Item, Owner, normal};
use crate::program::ty::{Ty, Union};

#[derive(Clone, Copy, PartialEq)]
enum Use {
    Value,
    /// Inside `Input`.
    Input,
    /// On a line that the reader does not see, for which nothing is imported.
    Hidden,
}

impl<'a> Printer<'a> {
    pub fn ty(&mut self, ty: &Ty) -> String {
        self.spell(ty, Use::Value)
    }

    /// What a property of this type takes an input of.
    pub fn input_ty(&mut self, ty: &Ty) -> String {
        self.spell(ty, Use::Input)
    }

    pub fn hidden_ty(&mut self, ty: &Ty) -> String {
        self.spell(ty, Use::Hidden)
    }

    pub fn companion(&mut self, item: Item, companion: Companion) -> String {
        let path = self.model.companion(item, companion);
        self.imports
            .path(&path.expect("the checker names only what the SDK has"))
    }

    fn spell(&mut self, ty: &Ty, purpose: Use) -> String {
        let model = self.model;
        let runtime = |this: &mut Self, name: &str| match purpose {
            Use::Hidden => format!("{}::{name}", this.imports.runtime_path()),
            _ => this.imports.runtime(name),
        };
        let named = |this: &mut Self, path: Path| match purpose {
            Use::Hidden => {
                this.imports.note_crate(&path);
                format!("{}::{}", module_of(&path), path.name)
            }
            _ => this.imports.path(&path),
        };
        match ty {
            Ty::Bool => "bool".to_owned(),
            Ty::Int => "i64".to_owned(),
            Ty::Number => "f64".to_owned(),
            Ty::String => "String".to_owned(),
            Ty::Nothing => "()".to_owned(),
            Ty::Never | Ty::Null | Ty::Any => runtime(self, "Value"),
            Ty::Asset if purpose != Use::Input => runtime(self, "Asset"),
            Ty::Asset | Ty::AssetOrArchive => runtime(self, "AssetOrArchive"),
            Ty::Archive => runtime(self, "Archive"),
            Ty::Group => runtime(self, "Component"),
            Ty::StackReference => runtime(self, "StackReference"),
            Ty::Stash => runtime(self, "CustomResource"),
            Ty::Hook {
                is_for_errors: true,
            } => runtime(self, "ErrorHook"),
            Ty::Hook { .. } => runtime(self, "Hook"),
            Ty::HookArgs => runtime(self, "HookArgs"),
            Ty::Error => runtime(self, "Error"),
            Ty::Optional(ty) => format!("Option<{}>", self.spell(ty, purpose)),
            Ty::List(item) => format!("Vec<{}>", self.spell(item, purpose)),
            Ty::Map(item) if purpose == Use::Hidden => {
                format!(
                    "std::collections::BTreeMap<String, {}>",
                    self.spell(item, purpose)
                )
            }
            Ty::Map(item) => format!("{}<String, {}>", self.map_type(), self.spell(item, purpose)),
            Ty::Object(id) => named(self, model.path(Item::Object(*id))),
            Ty::Enum(id) => named(self, model.path(Item::Enum(*id))),
            Ty::OpenEnum(id) => format!(
                "{}<{}>",
                runtime(self, "OrString"),
                self.spell(&Ty::Enum(*id), purpose)
            ),
            Ty::Resource(id) => named(self, model.path(Item::Resource(*id))),
            Ty::Result(id) => self.companion(Item::Function(*id), Companion::Result),
            Ty::Union(union) => named(self, self.union(union)),
            Ty::Component(module) => {
                let component = &self.components[*module];
                self.imports.name(&component.module_path(), &component.name)
            }
        }
    }

    pub fn map_type(&mut self) -> String {
        self.imports.name("std::collections", "BTreeMap")
    }

    fn union(&self, union: &Union) -> Path<'a> {
        let owner = match union.owner {
            Owner::Item(Item::Object(id)) => Owner::Item(Item::Object(self.model.definition(id))),
            owner => owner,
        };
        let site = Site {
            owner,
            property: union.property.as_deref(),
        };
        match self
            .model
            .ty(site, &normal::Ty::Union(union.of.clone()), Position::Output)
        {
            Type::Named(path) => path,
            _ => unreachable!("a union is an enum with a name"),
        }
    }
}
