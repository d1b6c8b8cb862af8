//! Type hints, which say what a program may write.

use std::collections::HashSet;

use super::imports::{Imports, Place};
use crate::backend::python::model::names::{Namespace, ObjectNames, Role};
use crate::backend::python::model::{Class, Field, Kind, Sdk, Type, Union};
use crate::backend::python::print::shorthand;
use crate::backend::python::print::text::{self, put};
use crate::ir::Scalar;

/// The forms of an object type that a hint accepts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Class,
    Dict,
    /// Any of an object type's forms: its class, its dict, or its output class.
    Any,
}

#[derive(Debug, Clone, Copy)]
pub struct Style {
    pub role: Role,
    pub form: Form,
    /// Whether each level of the type that is not plain takes an output too.
    pub takes_outputs: bool,
}

impl Style {
    pub fn new(role: Role, form: Form) -> Self {
        Self {
            role,
            form,
            takes_outputs: role == Role::Args,
        }
    }

    pub fn class(role: Role) -> Self {
        Self::new(role, Form::Class)
    }
}

/// The names that stubs use bare, by the import that qualifies them.
pub const VOCABULARY: [(&str, &[&str]); 3] = [
    (
        "_builtins.",
        &[
            "str",
            "int",
            "bool",
            "float",
            "dict",
            "list",
            "staticmethod",
        ],
    ),
    ("_pulumi.", &["Input", "Output"]),
    (
        "_typing.",
        &[
            "Any",
            "Final",
            "Generator",
            "Literal",
            "Mapping",
            "NotRequired",
            "Sequence",
            "TypedDict",
            "Unpack",
            "overload",
        ],
    ),
];

pub fn hides_vocabulary(name: &str) -> bool {
    name == "pulumi"
        || VOCABULARY.iter().any(|(_, words)| words.contains(&name))
        || shorthand::names().any(|word| word == name)
}

/// Writes the text of a stub, and collects the imports that its hints need.
pub struct Writer<'a> {
    pub sdk: &'a Sdk<'a>,
    /// The stub that is being written.
    pub home: Place<'a>,
    /// Whether words such as `str` and `Sequence` must be qualified, because a name in scope hides
    /// one of them.
    pub is_qualified: bool,
    pub imports: Imports<'a>,
    pub out: String,
}

impl Writer<'_> {
    /// Writes a word of the vocabulary, or a name that starts with `pulumi.`.
    pub fn word(&mut self, word: &str) {
        if self.is_qualified {
            let home = VOCABULARY.iter().find(|(_, words)| words.contains(&word));
            self.out.push_str(home.map_or("_", |(prefix, _)| prefix));
        }
        self.out.push_str(word);
    }

    pub fn field(&mut self, field: &Field, style: Style, is_optional: bool) {
        self.level(&field.ty, style, is_optional);
    }

    pub fn scalar(&mut self, scalar: Scalar) {
        self.word(match scalar {
            Scalar::Boolean => "bool",
            Scalar::Integer => "int",
            Scalar::Number => "float",
            Scalar::String => "str",
        });
    }

    /// Writes the hint for a reply's single entry.
    pub fn entry(&mut self, kind: &Kind) {
        self.bare(kind, Style::class(Role::Output));
    }

    pub fn generic(&mut self, name: &str, argument: impl FnOnce(&mut Self)) {
        self.word(name);
        self.out.push('[');
        argument(self);
        self.out.push(']');
    }

    pub fn keyed(&mut self, name: &str, value: impl FnOnce(&mut Self)) {
        self.generic(name, |w| {
            w.word("str");
            w.out.push_str(", ");
            value(w);
        });
    }

    fn level(&mut self, ty: &Type, style: Style, is_optional: bool) {
        let inside = |w: &mut Self| {
            w.bare(&ty.kind, style);
            w.out.push_str(if is_optional { " | None" } else { "" });
        };
        let takes_output = style.takes_outputs && ty.is_input;
        if takes_output && style.form == Form::Dict && ty.kind.holds_object() {
            put!(self.out, shorthand::NESTED, "[");
            inside(self);
            self.out.push(']');
        } else if takes_output {
            let start = self.out.len();
            self.generic("Input", inside);
            if let Some(name) = shorthand::of(&self.out[start..]) {
                self.out.replace_range(start.., name);
            }
        } else if style.takes_outputs && ty.is_deep_input {
            self.word("Any");
        } else {
            inside(self);
        }
    }

    fn bare(&mut self, kind: &Kind, style: Style) {
        match kind {
            Kind::Any => self.word("Any"),
            Kind::Scalar(scalar) => self.scalar(*scalar),
            Kind::Literal(value) => self.generic("Literal", |w| text::constant(&mut w.out, value)),
            Kind::Archive => self.word("pulumi.Archive"),
            Kind::Asset => {
                self.word("pulumi.Asset");
                self.out.push_str(" | ");
                self.word("pulumi.Archive");
            }
            Kind::Sequence(element) => self.generic("Sequence", |w| w.level(element, style, false)),
            Kind::Mapping(element) => self.keyed("Mapping", |w| w.level(element, style, false)),
            Kind::List(element) => self.generic("list", |w| w.bare(element, style)),
            Kind::Dict(element) => self.keyed("dict", |w| w.bare(element, style)),
            Kind::Object {
                names,
                has_typed_dicts,
            } => self.object(names, *has_typed_dicts, style),
            Kind::Enum(class) | Kind::Resource(class) => self.class(*class),
            Kind::Union(union) => self.union(union, style),
        }
    }

    fn object(&mut self, names: &ObjectNames, has_typed_dicts: bool, style: Style) {
        let Some(class) = Class::of(names, style.role) else {
            return self.word("Any");
        };
        self.class(class);
        if style.role == Role::Output || style.form == Form::Class {
            return;
        }
        if !has_typed_dicts {
            self.out.push_str(" | ");
            return self.keyed("Mapping", |w| w.word("Any"));
        }
        if style.form == Form::Any {
            self.out.push_str(" | ");
            self.class(class);
        }
        self.out.push_str("Dict");
        if let (Form::Any, Some(output)) = (style.form, Class::of(names, Role::Output)) {
            self.out.push_str(" | ");
            self.class(output);
        }
    }

    fn union(&mut self, union: &Union, style: Style) {
        if let (Role::Output, Some(kind)) = (style.role, &union.read_as) {
            return self.bare(kind, style);
        }
        let mut seen = HashSet::new();
        for member in &union.members {
            let start = self.out.len();
            self.bare(member, style);
            let hint = self.out.split_off(start);
            if !seen.contains(&hint) {
                put!(self.out, if seen.is_empty() { "" } else { " | " }, hint);
                seen.insert(hint);
            }
        }
    }

    /// Writes the name of a class among the package's own resources and functions.
    pub fn member_class(&mut self, name: &str) {
        self.class(Class {
            module: self.home.folder.module,
            namespace: Namespace::Members,
            name,
        });
    }

    fn class(&mut self, class: Class) {
        if let Some(import) = self.home.import_for(class) {
            self.imports.insert(import);
            self.home.alias(&mut self.out, import);
            self.out.push('.');
        }
        self.out.push_str(class.name);
    }
}
