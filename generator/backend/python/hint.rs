//! Type hints. In tables they steer what the `pulumi` package sends and reads, so they keep the
//! published shapes; in stubs they say what a program may write.

use std::collections::{BTreeSet, HashSet};

use super::Sdk;
use super::names::{Module, ModuleId, Namespace, Role};
use super::settings::Settings;
use super::text::{self, put};
use super::{shorthand, union};
use crate::ir::{
    Constant, EnumId, Item, ObjectId, Property, ResourceKind, Scalar, Type, TypeKind, Union,
};

/// The forms in which an object is taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Class,
    Dict,
    /// Its class, its dict, or its output class.
    Any,
}

#[derive(Debug, Clone, Copy)]
pub struct Style {
    pub role: Role,
    pub form: Form,
    /// Each level that is not plain takes an output too.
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

pub type Imports = BTreeSet<(ModuleId, Namespace)>;

/// Where hints are read.
pub enum Site {
    /// The support code's `hints` module.
    Table,
    Stub {
        home: (ModuleId, Namespace),
        /// Something nearby hides a name such as `str` or `Sequence`.
        is_qualified: bool,
        imports: Imports,
    },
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

/// Text in the making, into which hints can be written.
pub struct Writer<'a> {
    pub sdk: &'a Sdk<'a>,
    pub site: Site,
    pub out: String,
}

impl<'a> Writer<'a> {
    pub fn new(sdk: &'a Sdk<'a>, site: Site) -> Self {
        Self {
            sdk,
            site,
            out: String::new(),
        }
    }

    /// Writes a word of the vocabulary, or a name that starts with `pulumi.`.
    pub fn word(&mut self, word: &str) {
        if let Site::Stub {
            is_qualified: true, ..
        } = self.site
        {
            let home = VOCABULARY.iter().find(|(_, words)| words.contains(&word));
            self.out.push_str(home.map_or("_", |(prefix, _)| prefix));
        }
        self.out.push_str(word);
    }

    pub fn property(&mut self, property: &Property, style: Style, is_optional: bool) {
        self.level(&property.ty, property.constant.as_ref(), style, is_optional);
    }

    pub fn scalar(&mut self, scalar: Scalar) {
        self.word(match scalar {
            Scalar::Boolean => "bool",
            Scalar::Integer => "int",
            Scalar::Number => "float",
            Scalar::String => "str",
        });
    }

    /// A reply's single entry, in which the `pulumi` package leaves objects as dicts.
    pub fn raw_value(&mut self, ty: &Type) {
        match &ty.kind {
            TypeKind::Array(element) => self.generic("list", |w| w.raw_value(element)),
            TypeKind::Map(element) => self.keyed("dict", |w| w.raw_value(element)),
            TypeKind::Object(_) => self.keyed("dict", |w| w.word("Any")),
            TypeKind::Enum(id) => self.scalar(self.sdk.ir[*id].scalar),
            TypeKind::Union(_) => self.word("Any"),
            _ => self.bare(ty, Style::class(Role::Output)),
        }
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

    fn level(&mut self, ty: &Type, constant: Option<&Constant>, style: Style, is_optional: bool) {
        let inside = |w: &mut Self| {
            match (constant, &ty.kind) {
                (Some(value), TypeKind::Scalar(scalar)) if *scalar != Scalar::Number => {
                    w.generic("Literal", |w| text::constant(&mut w.out, value));
                }
                _ => w.bare(ty, style),
            }
            w.out.push_str(if is_optional { " | None" } else { "" });
        };
        if style.takes_outputs && !ty.plain && !matches!(ty.kind, TypeKind::Any | TypeKind::Json) {
            let start = self.out.len();
            self.generic("Input", inside);
            if let Site::Stub { .. } = self.site
                && let Some(name) = shorthand::of(&self.out[start..])
            {
                self.out.replace_range(start.., name);
            }
        } else {
            inside(self);
        }
    }

    fn bare(&mut self, ty: &Type, style: Style) {
        match &ty.kind {
            TypeKind::Scalar(scalar) => self.scalar(*scalar),
            TypeKind::Any | TypeKind::Json => self.word("Any"),
            TypeKind::Archive => self.word("pulumi.Archive"),
            TypeKind::Asset => {
                self.word("pulumi.Asset");
                self.out.push_str(" | ");
                self.word("pulumi.Archive");
            }
            TypeKind::Array(element) => {
                self.generic("Sequence", |w| w.level(element, None, style, false))
            }
            TypeKind::Map(element) => {
                self.keyed("Mapping", |w| w.level(element, None, style, false))
            }
            TypeKind::Object(id) => self.object(*id, style),
            TypeKind::Enum(id) => self.enumeration(*id, style),
            TypeKind::Resource(id) => match &self.sdk.names.resources[*id] {
                Some(names) => self.class(names.module, Namespace::Members, &names.class),
                None => self.word("Any"),
            },
            TypeKind::Union(union) => self.union(union, style),
            TypeKind::Unresolved(reference) => self.fallback(reference.fallback),
        }
    }

    fn fallback(&mut self, scalar: Option<Scalar>) {
        match scalar {
            Some(scalar) => self.scalar(scalar),
            None => self.word("Any"),
        }
    }

    fn object(&mut self, id: ObjectId, style: Style) {
        let (ir, names) = (self.sdk.ir, self.sdk.names.objects[id].as_ref());
        let Some((names, class)) = names.and_then(|names| Some((names, names.class(style.role)?)))
        else {
            return self.word("Any");
        };
        if style.role == Role::Output {
            return self.class(names.module, Namespace::Outputs, class);
        }
        self.class(names.module, Namespace::Inputs, class);
        if style.form == Form::Class {
            return;
        }
        if !Settings::of(&ir[ir[id].decl.package]).has_typed_dicts() {
            self.out.push_str(" | ");
            return self.keyed("Mapping", |w| w.word("Any"));
        }
        if style.form == Form::Any {
            self.out.push_str(" | ");
            self.class(names.module, Namespace::Inputs, class);
        }
        self.out.push_str("Dict");
        if let (Form::Any, Some(output)) = (style.form, &names.output) {
            self.out.push_str(" | ");
            self.class(names.module, Namespace::Outputs, output);
        }
    }

    fn enumeration(&mut self, id: EnumId, style: Style) {
        let scalar = self.sdk.ir[id].scalar;
        let Some(names) = self.sdk.names.enums[id]
            .as_ref()
            .filter(|_| scalar != Scalar::Boolean)
        else {
            return self.scalar(scalar);
        };
        let is_lenient = style.role == Role::Output && matches!(self.site, Site::Table);
        self.out.push_str(if is_lenient { "lenient(" } else { "" });
        self.class(names.module, Namespace::Enums, &names.class.name);
        self.out.push_str(if is_lenient { ")" } else { "" });
    }

    fn union(&mut self, union: &Union, style: Style) {
        let members = union::flatten(union);
        let is_output = style.role == Role::Output;
        if is_output {
            let enumeration = union.members.iter().find_map(|member| match member.kind {
                TypeKind::Enum(id) => Some(self.sdk.ir[id].scalar),
                _ => None,
            });
            if enumeration.is_some() || !union::is_distinguishable(self.sdk.ir, union) {
                return self.fallback(enumeration.or(union.fallback));
            }
        }
        let has_list = members.iter().any(|member| is_list(member));
        match members[..] {
            [] => self.word("Any"),
            _ if has_list && matches!(self.site, Site::Table) => self.list_or(&members, style),
            _ => self.alternatives(&members, style),
        }
    }

    /// The `pulumi` package fails on a list whose hint is a union. Only the keys of objects depend
    /// on the hint, and a scalar passes under any, so most such unions can do with a narrower one.
    fn list_or(&mut self, members: &[&Type], style: Style) {
        let has_map = (members.iter()).any(|member| matches!(member.kind, TypeKind::Map(_)));
        let with_objects = members.iter().filter(|member| self.holds_class(member));
        let (lists, others): (Vec<&Type>, Vec<&Type>) = with_objects.partition(|ty| is_list(ty));
        match (&lists[..], &others[..]) {
            ([list], []) if !has_map => self.bare(list, style),
            (_, []) => self.word("Any"),
            (_, [object]) if !has_map && (lists.is_empty() || style.role == Role::Output) => {
                self.out.push_str("or_list(");
                self.bare(object, style);
                self.out.push(')');
            }
            _ => self.alternatives(members, style),
        }
    }

    fn holds_class(&self, ty: &Type) -> bool {
        let mut found = false;
        ty.each_item(&mut |item| {
            found |= matches!(item, Item::Object(_)) && self.sdk.names.has_class(item);
        });
        found
    }

    fn alternatives(&mut self, members: &[&Type], style: Style) {
        let mut seen = HashSet::new();
        for member in members {
            let start = self.out.len();
            self.bare(member, style);
            let hint = self.out.split_off(start);
            if !seen.contains(&hint) {
                put!(self.out, if seen.is_empty() { "" } else { " | " }, hint);
                seen.insert(hint);
            }
        }
    }

    fn class(&mut self, module: ModuleId, namespace: Namespace, name: &str) {
        let (names, out) = (self.sdk.names, &mut self.out);
        let target = &names.modules[module];
        match &mut self.site {
            Site::Table => {
                let root = &names.modules[names.roots[target.package]].path;
                if target.package == self.sdk.id {
                    out.push_str("sdk");
                } else {
                    put!(out, "imported('", root, "')");
                }
                put!(out, target.path[root.len()..], ".");
                if namespace != Namespace::Members {
                    put!(out, namespace.file(), ".");
                }
            }
            Site::Stub { home, .. } if *home == (module, namespace) => {}
            Site::Stub { home, imports, .. } => {
                imports.insert((module, namespace));
                import_alias(out, target, namespace, home.0 == module);
                out.push('.');
            }
        }
        out.push_str(name);
    }
}

/// What a stub calls a module that it imports. A property or a child could hide its own name.
pub fn import_alias(out: &mut String, module: &Module, namespace: Namespace, is_own: bool) {
    let is_members = namespace == Namespace::Members;
    if is_members || !is_own {
        for part in module.path.trim_start_matches('_').split('.') {
            put!(out, "_", part, "_");
        }
    }
    if !is_members {
        put!(out, "_", namespace.file().trim_start_matches('_'));
    }
}

fn is_list(ty: &Type) -> bool {
    matches!(ty.kind, TypeKind::Array(_))
}

pub fn base_class(kind: ResourceKind) -> &'static str {
    match kind {
        ResourceKind::Custom => "pulumi.CustomResource",
        ResourceKind::Component => "pulumi.ComponentResource",
        ResourceKind::Provider => "pulumi.ProviderResource",
    }
}
