//! The rows that describe properties to the support code's `Field`.

use crate::backend::python::model::names::Role;
use crate::backend::python::model::{Field, Sdk};
use crate::backend::python::print::text::{self, put};

pub struct Source<'a> {
    pub sdk: &'a Sdk<'a>,
    pub out: String,
}

impl<'a> Source<'a> {
    pub fn new(sdk: &'a Sdk<'a>) -> Self {
        Self {
            sdk,
            out: String::with_capacity(16 * 1024),
        }
    }

    /// Imports what rows are written with, from the package at the dots `root`.
    pub fn import_rows(&mut self, root: &str) {
        put!(
            self.out,
            "from ",
            root,
            "_utilities import Field as _Field, hints as _T\n"
        );
    }

    /// Writes the last two arguments of most builders: the docstring and the list of fields.
    pub fn table<'f>(
        &mut self,
        indent: &str,
        doc: &str,
        fields: impl Iterator<Item = &'f Field<'f>>,
        role: Role,
    ) {
        text::optional_string(&mut self.out, doc);
        self.out.push_str(", ");
        self.rows(indent, fields, role);
    }

    pub fn rows<'f>(
        &mut self,
        indent: &str,
        fields: impl Iterator<Item = &'f Field<'f>>,
        role: Role,
    ) {
        self.out.push('[');
        for field in fields {
            put!(self.out, "\n    ", indent);
            self.row(field, role);
        }
        if !self.out.ends_with('[') {
            put!(self.out, "\n", indent);
        }
        self.out.push(']');
    }

    fn row(&mut self, field: &Field, role: Role) {
        let property = field.property;
        put!(self.out, "_Field(\"", field.name, "\", ");
        self.hint(field, role);
        self.argument(
            "wire",
            Some(&property.name).filter(|wire| **wire != field.name),
        );
        self.argument("keyword", field.keyword.as_ref());
        self.flag("required", field.is_required(role));
        self.flag("secret", property.secret);
        self.flag("as_json", field.is_json);
        for (name, value) in [
            ("constant", &property.constant),
            ("default", &property.default),
        ] {
            if let Some(value) = value {
                put!(self.out, ", ", name, "=");
                text::constant(&mut self.out, value);
            }
        }
        if !property.environment.is_empty() {
            self.out.push_str(", environment=");
            text::strings(
                &mut self.out,
                property.environment.iter().map(String::as_str),
            );
        }
        self.argument("deprecated", field.deprecation.as_ref());
        self.argument("doc", Some(&field.doc).filter(|doc| !doc.is_empty()));
        self.out.push_str("),");
    }

    pub fn argument(&mut self, name: &str, value: Option<impl AsRef<str>>) {
        if let Some(value) = value {
            put!(self.out, ", ", name, "=");
            text::string(&mut self.out, value.as_ref());
        }
    }

    pub fn flag(&mut self, name: &str, is_set: bool) {
        if is_set {
            put!(self.out, ", ", name, "=True");
        }
    }
}
