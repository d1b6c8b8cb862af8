//! Structs, args, aliases and enums.

use super::Lowering;
use crate::backend::rust::model::definitions::{
    Alias, Args, ArgsAlias, ArgsTable, Definition, Docs, Documented, Enum, Marker, Row, Struct,
    Value,
};
use crate::backend::rust::model::members::is_required;
use crate::backend::rust::model::{Companion, Getter, Position, Setter, Type, names};
use crate::docs::code;
use crate::ir::{EnumId, EnumMember, Item, List, ObjectId, Property};

impl<'a> Lowering<'a> {
    pub(super) fn object(self, id: ObjectId) -> Definition<'a> {
        let (item, list, model) = (Item::Object(id), List::Fields(id), self.model);
        let name = model.path(item).name;
        let args = model.defines_args(id).then(|| {
            let args = model.names.companion(item, Companion::Args);
            self.args(list, args, format!("Builds a [`struct@{name}`]."))
        });
        let note = args
            .as_ref()
            .map(|args| format!("Build one with [`{}`].", args.name));
        let mut docs = self.describe(&self.ir[id].decl.description, note);
        if self.ir[id].is_open && args.is_some() {
            let note =
                "It may have other properties too. To set those, give `json!({ .. })` instead.";
            docs.paragraphs.push(note.into());
        }
        docs.paragraphs.extend(self.own_descriptions(id));
        Definition::Object(self.structure(list, name, docs), args)
    }

    /// The aliases that give `twin`'s struct and args the names that those of `id` would have had.
    pub(super) fn alias(self, id: ObjectId, twin: ObjectId) -> Alias<'a> {
        let is_described = self.ir[twin].decl.description.is_some()
            || (self.model.twins.as_ref()).is_some_and(|twins| twins.disagree(id));
        let (model, item, twin) = (self.model, Item::Object(id), Item::Object(twin));
        let args = model.companion(item, Companion::Args).map(|own| ArgsAlias {
            name: own.name,
            target: model.beside(twin, model.names.companion(twin, Companion::Args)),
        });
        let mut docs = self.describe(&self.ir[id].decl.description, None);
        docs.paragraphs.extend(self.own_descriptions(id));
        // For an alias with no docs, an editor would show the definition's.
        if docs.paragraphs.is_empty() && is_described {
            docs = Docs::of(["Shares the definition of another type."]);
        }
        Alias {
            docs,
            name: model.path(item).name,
            target: model.path(twin),
            args,
            abbreviation: None,
        }
    }

    pub(super) fn enumeration(self, id: EnumId) -> Enum<'a> {
        let enumeration = &self.ir[id];
        let variant = |(member, name): (&'a EnumMember, String)| {
            let sent = self
                .markdown(&format!("Sent as {}.", code(&member.value)))
                .into_owned();
            let docs = Docs {
                deprecation: self.deprecation(&member.deprecation),
                ..self.describe(&member.description, Some(sent))
            };
            (
                docs,
                Value {
                    name,
                    sent_as: &member.value,
                },
            )
        };
        let names = self.model.variant_names(enumeration);
        Enum {
            docs: self.item_docs(&enumeration.decl, None),
            name: self.model.path(Item::Enum(id)).name,
            scalar: enumeration.scalar,
            variants: enumeration.members.iter().zip(names).map(variant).collect(),
        }
    }

    pub(super) fn structure(self, list: List, name: &'a str, docs: Docs<'a>) -> Struct<'a> {
        let layout = &self.model.layout;
        Struct {
            docs,
            name,
            fields: self.getters(list),
            rows: self.rows(list),
            is_deep: matches!(list, List::Fields(id) if layout.recursion_limit(id).is_some()),
            is_open: matches!(list, List::Fields(id) if self.ir[id].is_open),
        }
    }

    pub(super) fn args(self, list: List, name: &'a str, summary: String) -> Args<'a> {
        let (markers, table) = match list {
            List::Fields(id) => {
                let built = self.model.path(Item::Object(id)).name;
                (self.markers(list, &[name, built]), ArgsTable::Shared(built))
            }
            _ => (self.markers(list, &[name]), ArgsTable::Own(self.rows(list))),
        };
        let links = markers
            .iter()
            .map(|marker| format!("[`{0}`](Self::{0})", marker.setter));
        let links = Vec::from_iter(links).join(",\n");
        let required = (!markers.is_empty()).then(|| format!("Required: {links}."));
        let documented =
            |setter: Setter<'a>| (self.input_docs(setter.property, &setter.name), setter);
        Args {
            docs: Docs::of([summary].into_iter().chain(required)),
            name,
            setters: self
                .model
                .setters(list)
                .into_iter()
                .map(documented)
                .collect(),
            markers,
            table,
        }
    }

    pub(super) fn getters(self, list: List) -> Vec<Documented<'a, Getter<'a>>> {
        let documented =
            |getter: Getter<'a>| (self.output_docs(getter.property, &getter.name), getter);
        self.model
            .getters(list)
            .into_iter()
            .map(documented)
            .collect()
    }

    pub(super) fn rows(self, list: List) -> Vec<Row<'a>> {
        let properties = self.model.properties(list);
        let row = |(property, key)| {
            row(
                list,
                property,
                key,
                self.model.value_type(list, property, Position::Input),
            )
        };
        properties
            .iter()
            .zip(names::fields(properties))
            .map(row)
            .collect()
    }

    /// The type parameters for the required setters of `list`. Their names avoid `types`, which the
    /// args type's impls refer to, and which a parameter would hide.
    fn markers(self, list: List, types: &[&str]) -> Vec<Marker> {
        let setters = self.model.required_setters(list);
        let names = names::markers(types, setters.iter().map(String::as_str));
        let marker = |(name, setter)| Marker { name, setter };
        names.into_iter().zip(setters).map(marker).collect()
    }
}

pub fn row<'a>(list: List, property: &'a Property, key: String, ty: Type<'a>) -> Row<'a> {
    let filled = (!list.is_state()).then_some(property);
    Row {
        wire: &property.name,
        key,
        ty,
        is_required: is_required(list, property),
        is_secret: property.secret,
        replaces: false,
        constant: filled.and_then(|property| property.constant.as_ref()),
        default: filled.and_then(|property| property.default.as_ref()),
        environment: filled.map_or(&[], |property| &property.environment),
    }
}
