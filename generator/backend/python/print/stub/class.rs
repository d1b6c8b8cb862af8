//! The parts that stubs of classes and functions share.

use std::borrow::Cow;

use super::hint::{Style, Writer, hides_vocabulary};
use crate::backend::python::model::names::Role;
use crate::backend::python::model::{Field, ResultClass, required_first};
use crate::backend::python::print::text::{self, put};

pub const INDENTS: [&str; 4] = ["", "    ", "        ", "            "];

/// Attributes with these names hide the methods of `dict`, as in the published SDKs.
const DICT_METHODS: [&str; 11] = [
    "clear",
    "copy",
    "fromkeys",
    "get",
    "items",
    "keys",
    "pop",
    "popitem",
    "setdefault",
    "update",
    "values",
];

impl Writer<'_> {
    /// Writes a class body, with qualified hints if one of its `names` hides a word that they use.
    pub fn scope<'n>(
        &mut self,
        mut names: impl Iterator<Item = &'n String>,
        body: impl FnOnce(&mut Self),
    ) {
        let was_qualified = self.is_qualified;
        self.is_qualified = was_qualified || names.any(|name| hides_vocabulary(name));
        body(self);
        self.is_qualified = was_qualified;
    }

    /// An input or output class, built from keywords.
    pub fn keyword_class(&mut self, name: &str, doc: &str, fields: &[Field], role: Role) {
        let (style, is_dict) = (Style::class(role), role == Role::Output);
        put!(self.out, "\nclass ", name);
        if is_dict {
            self.out.push('(');
            self.keyed("dict", |w| w.word("Any"));
            self.out.push(')');
        }
        self.out.push_str(":\n");
        text::docstring(&mut self.out, INDENTS[1], doc);
        self.scope(fields.iter().map(|field| &field.name), |w| {
            w.out.push_str("    def __init__(\n        __self,\n");
            w.out.push_str(if fields.is_empty() {
                ""
            } else {
                "        *,\n"
            });
            for field in required_first(fields) {
                let is_optional = !field.is_required(role) || field.property.is_filled_in();
                put!(w.out, INDENTS[2], field.name, ": ");
                w.field(field, style, is_optional);
                w.out
                    .push_str(if is_optional { " = None,\n" } else { ",\n" });
            }
            w.out.push_str("    ) -> None:");
            let entries = required_first(fields).map(|field| (field.name.as_str(), field));
            w.body(
                2,
                &if is_dict {
                    String::new()
                } else {
                    with_parameters("", entries)
                },
            );
            for field in required_first(fields) {
                let overrides = is_dict && DICT_METHODS.contains(&field.name.as_str());
                w.attribute(1, field, overrides, |w| {
                    w.field(field, style, !field.property.required);
                });
            }
        });
    }

    pub fn result_class(&mut self, depth: usize, result: &ResultClass) {
        put!(self.out, "\n", INDENTS[depth], "class ", result.name, ":\n");
        text::docstring(&mut self.out, INDENTS[depth + 1], &result.doc);
        self.scope(result.fields.iter().map(|field| &field.name), |w| {
            put!(w.out, INDENTS[depth + 1], "def __init__(__self");
            for field in &result.fields {
                put!(w.out, ", ", field.name, ": ");
                w.word("Any");
                w.out.push_str(" = None");
            }
            w.out.push_str(") -> None: ...\n");
            for field in &result.fields {
                w.attribute(depth + 1, field, false, |w| w.output(field));
            }
        });
    }

    pub fn output(&mut self, field: &Field) {
        self.field(field, Style::class(Role::Output), !field.property.required);
    }

    pub fn attribute(
        &mut self,
        depth: usize,
        field: &Field,
        overrides: bool,
        hint: impl FnOnce(&mut Self),
    ) {
        put!(self.out, INDENTS[depth], field.name, ": ");
        hint(self);
        self.out.push_str(if overrides {
            "  # type: ignore\n"
        } else {
            "\n"
        });
        let doc = with_deprecation(&field.doc, field.deprecation.as_deref());
        text::docstring(&mut self.out, INDENTS[depth], &doc);
    }

    /// Ends a signature with its docstring, or with `...` if it has none.
    pub fn body(&mut self, depth: usize, doc: &str) {
        self.out
            .push_str(if doc.is_empty() { " ...\n" } else { "\n" });
        text::docstring(&mut self.out, INDENTS[depth], doc);
    }

    pub fn decorator(&mut self, depth: usize, word: &str) {
        put!(self.out, INDENTS[depth], "@");
        self.word(word);
        self.out.push('\n');
    }
}

pub fn with_deprecation<'a>(doc: &'a str, deprecation: Option<&str>) -> Cow<'a, str> {
    match deprecation {
        Some(message) if doc.is_empty() => format!("Deprecated: {message}").into(),
        Some(message) => format!("{doc}\n\nDeprecated: {message}").into(),
        None => doc.into(),
    }
}

/// A docstring with a `:param` entry for each documented field.
pub fn with_parameters<'f>(
    doc: &str,
    entries: impl Iterator<Item = (&'f str, &'f Field<'f>)>,
) -> String {
    let mut text = String::from(doc);
    let mut gap = match doc.rsplit('\n').next() {
        Some("") | None => "",
        Some(line) if line.starts_with(":param") => "\n",
        Some(_) => "\n\n",
    };
    for (name, field) in entries.filter(|(_, field)| !field.doc.is_empty()) {
        put!(text, gap, ":param ", name, ":");
        for (index, line) in field.doc.split('\n').enumerate() {
            let lead = if index == 0 {
                " "
            } else if line.is_empty() {
                "\n"
            } else {
                "\n    "
            };
            put!(text, lead, line);
        }
        gap = "\n";
    }
    text
}

pub fn as_parameters<'f>(
    fields: &'f [Field<'f>],
) -> impl Iterator<Item = (&'f str, &'f Field<'f>)> {
    fields.iter().map(|field| (field.parameter(), field))
}
