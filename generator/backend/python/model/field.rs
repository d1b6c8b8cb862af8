//! Properties with their Python names, types and documentation, as both sides of an SDK list them.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;

use super::names::{self, ResourceMembers, Role};
use super::{Sdk, Type};
use crate::docs::{self, Dialect, DocRef, Referent};
use crate::ir::{Declaration, Item, List, Property};

pub struct Field<'a> {
    pub property: &'a Property,
    pub name: String,
    /// The name of the field's parameter, if a fixed parameter such as `opts` has taken `name`.
    pub keyword: Option<String>,
    pub ty: Type<'a>,
    pub doc: Cow<'a, str>,
    pub deprecation: Option<Cow<'a, str>>,
    /// Whether the value travels as JSON text, as a provider's inputs do unless they are strings.
    pub is_json: bool,
}

impl Field<'_> {
    pub fn parameter(&self) -> &str {
        self.keyword.as_ref().unwrap_or(&self.name)
    }

    /// Whether a class in this role, and its dict, must have the field. A required field that args
    /// may leave out still has no `None` in its hint, so that programs which read it back
    /// type-check.
    pub fn is_required(&self, role: Role) -> bool {
        self.property.required && (role == Role::Output || !self.property.omittable)
    }
}

/// The fields in the order of a class's keywords, with the required ones first.
pub fn required_first<'f, 'a>(
    fields: &'f [Field<'a>],
) -> impl Iterator<Item = &'f Field<'a>> + Clone {
    let those = |required| {
        fields
            .iter()
            .filter(move |f| f.property.required == required)
    };
    those(true).chain(those(false))
}

/// Escapes each `>>>` that starts a line. `doctest` would run that line, even in a fence.
fn without_doctests(text: Cow<'_, str>) -> Cow<'_, str> {
    static PROMPT: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?m)^([ \t]*)>>>").expect("the pattern is valid"));
    match memchr::memchr(b'>', text.as_bytes()).is_some() && text.contains(">>>") {
        true => PROMPT.replace_all(&text, r"$1\>>>").into_owned().into(),
        false => text,
    }
}

impl Sdk<'_> {
    pub(super) fn doc<'t>(&self, description: &'t Option<String>) -> Cow<'t, str> {
        self.resolve(description.as_deref().unwrap_or_default())
    }

    pub(super) fn deprecation<'t>(&self, message: &'t Option<String>) -> Option<Cow<'t, str>> {
        message.as_deref().map(|message| self.resolve(message))
    }

    pub(super) fn resolve<'t>(&self, text: &'t str) -> Cow<'t, str> {
        let text = docs::resolve(text, Dialect::Python, &|reference| self.name_of(reference));
        without_doctests(text)
    }

    /// A resource's or a function's description, and where to read more.
    pub(super) fn member_doc<'t>(&self, decl: &'t Declaration) -> Cow<'t, str> {
        let doc = match self.illustrated(decl) {
            Some(doc) => doc.into(),
            None => self.doc(&decl.description),
        };
        match decl.original.as_deref().map(docs::citation) {
            Some(citation) if doc.is_empty() => citation.into(),
            Some(citation) => format!("{doc}\n\n{citation}").into(),
            None => doc,
        }
    }

    pub(super) fn fields(&self, list: List) -> Vec<Field<'_>> {
        self.named(list, names::of_list(self.ir, list), &[])
    }

    /// The fields of `list`. A resource's lists repeat their descriptions, so a doc that its
    /// namesake in `alike` has is not resolved again.
    pub(super) fn named<'s>(
        &'s self,
        list: List,
        names: Vec<String>,
        alike: &[Field<'s>],
    ) -> Vec<Field<'s>> {
        let doc = |property: &'s Property| {
            let description = property.description.as_ref()?;
            let at = alike.binary_search_by_key(&&property.name, |field| &field.property.name);
            Some(match at.ok().map(|at| &alike[at]) {
                Some(field) if field.property.description == property.description => {
                    field.doc.clone()
                }
                _ => self.resolve(description),
            })
        };
        let field = |(property, name)| Field {
            property,
            name,
            keyword: None,
            ty: self.property_type(property),
            doc: doc(property).unwrap_or_default(),
            deprecation: self.deprecation(&property.deprecation),
            is_json: false,
        };
        list.properties(self.ir)
            .iter()
            .zip(names)
            .map(field)
            .collect()
    }

    /// What the SDK calls the target of a reference in a description.
    fn name_of(&self, reference: &DocRef) -> Option<String> {
        let item = match reference.find(self.ir, self.id)? {
            Referent::Property(list, at) => return Some(self.property_names(list)[at].clone()),
            Referent::Method(id, at) => {
                return Some(ResourceMembers::of(&self.ir[id]).methods.swap_remove(at).0);
            }
            Referent::Item(item) => item,
        };
        let name = match item {
            Item::Resource(id) => &self.names.resources[id].as_ref()?.class,
            Item::Function(id) => {
                let names = self.names.functions[id].as_ref()?;
                names.plain.as_ref().or(names.output.as_ref())?
            }
            Item::Object(id) => {
                let names = self.names.objects[id].as_ref()?;
                names.class(Role::Args).or(names.class(Role::Output))?
            }
            Item::Enum(id) => &self.names.enums[id].as_ref()?.class.name,
        };
        Some(name.to_owned())
    }
}
