use super::class::{INDENTS, with_deprecation};
use super::hint::{Form, Style, Writer};
use crate::backend::python::model::names::{Namespace, Role};
use crate::backend::python::model::{Definition, Enum, Field, Variable, required_first};
use crate::backend::python::print::text::{self, format_to, put};
use crate::ir::{Item, Scalar};

impl Writer<'_> {
    pub fn type_classes(&mut self, item: Item, namespace: Namespace) {
        let sdk = self.sdk;
        for (role, class) in sdk.classes(item, namespace) {
            match sdk.definition(item) {
                Some(Definition::Object { doc, fields }) => {
                    if role != Role::Output && sdk.has_typed_dicts() {
                        self.typed_dict(class, &doc, &fields, role);
                    }
                    self.keyword_class(class, &doc, &fields, role);
                }
                Some(Definition::Enum(enumeration)) => self.enum_class(class, &enumeration),
                None => {}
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
                let hint =
                    |w: &mut Self| w.field(field, Style::new(role, Form::Dict), !property.required);
                w.attribute(1, field, false, |w| {
                    match field.is_required(role) && !is_filled {
                        true => hint(w),
                        false => w.generic("NotRequired", hint),
                    }
                });
            }
        });
    }

    fn enum_class(&mut self, class: &str, enumeration: &Enum) {
        let is_boolean = enumeration.scalar == Scalar::Boolean;
        put!(self.out, "\nclass ", class);
        if !is_boolean {
            self.out.push('(');
            self.scalar(enumeration.scalar);
            self.out.push_str(", _enum.Enum)");
        }
        self.out.push_str(":\n");
        text::docstring(&mut self.out, INDENTS[1], &enumeration.doc);
        if enumeration.members.is_empty() {
            put!(self.out, INDENTS[1], "pass\n");
        }
        for member in &enumeration.members {
            put!(self.out, INDENTS[1], member.name);
            if is_boolean {
                self.out.push_str(": ");
                self.word("Final");
            }
            self.out.push_str(" = ");
            text::constant(&mut self.out, member.value);
            self.out.push('\n');
            text::docstring(
                &mut self.out,
                INDENTS[1],
                &with_deprecation(&member.doc, member.deprecation.as_deref()),
            );
            if let Some(alias) = &member.alias {
                put!(self.out, INDENTS[1], alias, " = ", member.name, "\n");
            }
        }
    }

    pub fn config(&mut self, variables: &[Variable]) {
        for Variable {
            field,
            read_as,
            as_output,
        } in variables
        {
            let or_none = if field.property.default.is_none() {
                " | None"
            } else {
                ""
            };
            self.out.push('\n');
            self.attribute(0, field, false, |w| {
                w.scalar(*read_as);
                w.out.push_str(or_none);
            });
            if let Some(name) = as_output {
                put!(self.out, name, ": ");
                self.generic("Output", |w| w.scalar(*read_as));
                format_to!(
                    self.out,
                    "{or_none}\n\"\"\"`{}`, marked secret.\"\"\"\n",
                    field.name
                );
            }
        }
    }
}
