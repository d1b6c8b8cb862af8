use super::class::{INDENTS, with_deprecation};
use crate::backend::python::field::{Field, required_first};
use crate::backend::python::hint::{Form, Style, Writer};
use crate::backend::python::names::{self, Namespace, Role};
use crate::backend::python::text::{self, format_to, put};
use crate::ir::{Enum, Item, Scalar, TypeKind};

impl Writer<'_> {
    pub fn type_classes(&mut self, item: Item, namespace: Namespace) {
        let sdk = self.sdk;
        for (role, class) in sdk.names.classes(item, namespace) {
            let doc = sdk.doc(&sdk.ir.decl(item).description);
            match item {
                Item::Object(id) => {
                    let fields = sdk.fields(&sdk.ir[id].properties);
                    if role != Role::Output && sdk.settings.has_typed_dicts() {
                        self.typed_dict(class, &doc, &fields, role);
                    }
                    self.keyword_class(class, &doc, &fields, role);
                }
                Item::Enum(id) => self.enum_class(class, &doc, &sdk.ir[id]),
                Item::Resource(_) | Item::Function(_) => {}
            }
        }
    }

    fn typed_dict(&mut self, class: &str, doc: &str, fields: &[Field], role: Role) {
        put!(self.out, "\nclass ", class, "Dict(");
        self.word("TypedDict");
        self.out.push_str(if fields.is_empty() && doc.is_empty() {
            "): ...\n"
        } else {
            "):\n"
        });
        text::docstring(&mut self.out, INDENTS[1], doc);
        self.scope(fields.iter().map(|field| &field.name), |w| {
            for field in required_first(fields) {
                let property = field.property;
                let is_filled = w.sdk.options.fill_defaults && !property.must_be_given();
                let hint = |w: &mut Self| {
                    w.property(property, Style::new(role, Form::Dict), !property.required)
                };
                w.attribute(1, field, false, |w| {
                    match field.is_required(role) && !is_filled {
                        true => hint(w),
                        false => w.generic("NotRequired", hint),
                    }
                });
            }
        });
    }

    fn enum_class(&mut self, class: &str, doc: &str, enumeration: &Enum) {
        let is_boolean = enumeration.scalar == Scalar::Boolean;
        put!(self.out, "\nclass ", class);
        if !is_boolean {
            self.out.push('(');
            self.scalar(enumeration.scalar);
            self.out.push_str(", _enum.Enum)");
        }
        self.out.push_str(":\n");
        text::docstring(&mut self.out, INDENTS[1], doc);
        if enumeration.members.is_empty() {
            put!(self.out, INDENTS[1], "pass\n");
        }
        for (member, name) in enumeration
            .members
            .iter()
            .zip(names::enum_members(enumeration))
        {
            put!(self.out, INDENTS[1], name.name);
            if is_boolean {
                self.out.push_str(": ");
                self.word("Final");
            }
            self.out.push_str(" = ");
            text::constant(&mut self.out, &member.value);
            self.out.push('\n');
            let doc = self.sdk.doc(&member.description);
            text::docstring(
                &mut self.out,
                INDENTS[1],
                &with_deprecation(&doc, &member.deprecation),
            );
            if let Some(alias) = name.alias {
                put!(self.out, INDENTS[1], alias, " = ", name.name, "\n");
            }
        }
    }

    /// Anything but a boolean or a number is read as its text.
    pub fn config(&mut self, variables: &[Field]) {
        for field in variables {
            let property = field.property;
            let scalar = match property.ty.kind {
                TypeKind::Scalar(scalar) => scalar,
                _ => Scalar::String,
            };
            let or_none = if property.default.is_none() {
                " | None"
            } else {
                ""
            };
            self.out.push('\n');
            self.attribute(0, field, false, |w| {
                w.scalar(scalar);
                w.out.push_str(or_none);
            });
            let name = format!("{}_output", field.name);
            if property.secret && !variables.iter().any(|other| other.name == name) {
                put!(self.out, name, ": ");
                self.generic("Output", |w| w.scalar(scalar));
                format_to!(
                    self.out,
                    "{or_none}\n\"\"\"`{}`, marked secret.\"\"\"\n",
                    field.name
                );
            }
        }
    }
}
