//! The Rust type of a program's type.

use super::printer::Printer;
use crate::backend::rust::model::{Companion, Path, Site};
use crate::ir::{Item, Owner};
use crate::program::ty::{Ty, Union};

/// Where a type is written.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Value,
    /// The type is written inside `Input`.
    Input,
    /// The type is on a hidden line of an example, for which nothing is imported.
    Hidden,
}

impl<'a> Printer<'a> {
    /// The Rust type of a plain value of type `ty`.
    pub fn ty(&mut self, ty: &Ty) -> String {
        self.spell(ty, Place::Value)
    }

    /// `Input<T>`, as a property of type `ty` takes it.
    pub fn input_ty(&mut self, ty: &Ty) -> String {
        format!(
            "{}<{}>",
            self.imports.runtime("Input"),
            self.input_item_ty(ty)
        )
    }

    /// The `T` of [`input_ty`](Self::input_ty).
    pub fn input_item_ty(&mut self, ty: &Ty) -> String {
        self.spell(ty, Place::Input)
    }

    /// Like [`ty`](Self::ty), for a hidden line of an example.
    pub fn hidden_ty(&mut self, ty: &Ty) -> String {
        self.spell(ty, Place::Hidden)
    }

    pub fn companion(&mut self, item: Item, companion: Companion) -> String {
        let path = self.model.companion(item, companion);
        self.imports
            .sdk(&path.expect("the checker names only what the SDK has"))
    }

    fn spell(&mut self, ty: &Ty, place: Place) -> String {
        let model = self.model;
        let runtime = |this: &mut Self, name: &str| match place {
            Place::Hidden => this.imports.runtime_in_full(name),
            _ => this.imports.runtime(name),
        };
        let named = |this: &mut Self, path: Path| match place {
            Place::Hidden => this.imports.sdk_in_full(&path),
            _ => this.imports.sdk(&path),
        };
        match ty {
            Ty::Bool => "bool".to_owned(),
            Ty::Int => "i64".to_owned(),
            Ty::Number => "f64".to_owned(),
            Ty::String => "String".to_owned(),
            Ty::Nothing => "()".to_owned(),
            Ty::Never | Ty::Null | Ty::Any => runtime(self, "Value"),
            Ty::Asset if place != Place::Input => runtime(self, "Asset"),
            Ty::Asset | Ty::AssetOrArchive => runtime(self, "AssetOrArchive"),
            Ty::Archive => runtime(self, "Archive"),
            Ty::Group => runtime(self, "Component"),
            Ty::StackReference => runtime(self, "StackReference"),
            Ty::Stash | Ty::UntypedResource => runtime(self, "CustomResource"),
            Ty::Hook {
                is_for_errors: true,
            } => runtime(self, "ErrorHook"),
            Ty::Hook { .. } => runtime(self, "Hook"),
            Ty::HookArgs => runtime(self, "HookArgs"),
            Ty::Error => runtime(self, "Error"),
            Ty::Optional(ty) => format!("Option<{}>", self.spell(ty, place)),
            Ty::List(item) => format!("Vec<{}>", self.spell(item, place)),
            Ty::Map(item) if place == Place::Hidden => {
                format!(
                    "std::collections::BTreeMap<String, {}>",
                    self.spell(item, place)
                )
            }
            Ty::Map(item) => format!("{}<String, {}>", self.map_type(), self.spell(item, place)),
            Ty::Object(id) => named(self, model.path(Item::Object(*id))),
            Ty::Struct(id) => self.struct_name(*id),
            Ty::Enum(id) => named(self, model.path(Item::Enum(*id))),
            Ty::OpenEnum(id) => format!(
                "{}<{}>",
                runtime(self, "OrString"),
                self.spell(&Ty::Enum(*id), place)
            ),
            Ty::Resource(id) => named(self, model.path(Item::Resource(*id))),
            Ty::Result(id) => self.companion(Item::Function(*id), Companion::Result),
            Ty::Union(union) => named(self, self.union(union)),
            Ty::Component(component) => {
                let signature = self.signature(*component);
                self.imports.local(&signature.module, &signature.name)
            }
        }
    }

    pub fn map_type(&mut self) -> String {
        self.imports.std("collections", "BTreeMap")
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
        self.model.union_path(site, &union.definition)
    }
}
