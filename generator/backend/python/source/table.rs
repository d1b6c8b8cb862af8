//! The rows that describe properties to the support code's `Field`.

use crate::backend::python::Sdk;
use crate::backend::python::field::Field;
use crate::backend::python::hint::{Site, Style, Writer};
use crate::backend::python::text::{self, put};
use crate::ir::{Scalar, Type};

pub struct Source<'a> {
    pub sdk: &'a Sdk<'a>,
    pub out: String,
    hints: Writer<'a>,
}

impl<'a> Source<'a> {
    pub fn new(sdk: &'a Sdk<'a>) -> Self {
        Self {
            sdk,
            out: String::with_capacity(16 * 1024),
            hints: Writer::new(sdk, Site::Table),
        }
    }

    /// Writes the last two arguments of most builders: the docstring and the list of fields.
    pub fn table<'f>(
        &mut self,
        indent: &str,
        doc: &str,
        fields: impl Iterator<Item = &'f Field<'f>>,
        style: Style,
    ) {
        text::optional_string(&mut self.out, doc);
        self.out.push_str(", ");
        self.rows(indent, fields, style, false);
    }

    /// With `as_json`, values that are not strings travel as JSON text, as a provider's do.
    pub fn rows<'f>(
        &mut self,
        indent: &str,
        fields: impl Iterator<Item = &'f Field<'f>>,
        style: Style,
        as_json: bool,
    ) {
        self.out.push('[');
        for field in fields {
            put!(self.out, "\n    ", indent);
            self.row(field, style, as_json);
        }
        if !self.out.ends_with('[') {
            put!(self.out, "\n", indent);
        }
        self.out.push(']');
    }

    fn row(&mut self, field: &Field, style: Style, as_json: bool) {
        let property = field.property;
        put!(self.out, "_Field(\"", field.name, "\", ");
        self.hint(field, style);
        self.argument(
            "wire",
            Some(&property.name).filter(|wire| **wire != field.name),
        );
        self.argument("keyword", field.keyword.as_ref());
        self.flag("required", field.is_required(style.role));
        self.flag("secret", property.secret);
        self.flag(
            "as_json",
            as_json && self.sdk.scalar(property) != Some(Scalar::String),
        );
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
        self.argument("deprecated", property.deprecation.as_ref());
        self.argument("doc", Some(&field.doc).filter(|doc| !doc.is_empty()));
        self.out.push_str("),");
    }

    pub fn hint(&mut self, field: &Field, style: Style) {
        self.hints.out.clear();
        self.hints
            .property(field.property, style, !field.property.required);
        text::string(&mut self.out, &self.hints.out);
    }

    /// The hint of a function's bare result.
    pub fn value(&mut self, ty: &Type) {
        self.hints.out.clear();
        self.hints.raw_value(ty);
        self.out.push_str(", value=");
        text::string(&mut self.out, &self.hints.out);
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
