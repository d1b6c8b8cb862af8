//! The docs of items and properties.

use std::borrow::Cow;

use super::Lowering;
use crate::backend::rust::model::definitions::Docs;
use crate::docs::{Dialect, DocRef, Referent, citation, code, escape, resolve};
use crate::ir::{Declaration, List, Property};

impl<'a> Docs<'a> {
    /// Docs made of paragraphs that are already safe for rustdoc. Empty ones are left out.
    pub fn of(paragraphs: impl IntoIterator<Item: Into<Cow<'a, str>>>) -> Self {
        let paragraphs = paragraphs.into_iter().map(Into::into);
        Self {
            paragraphs: paragraphs.filter(|text| !text.is_empty()).collect(),
            ..Self::default()
        }
    }
}

impl<'a> Lowering<'a> {
    /// A schema's text as Markdown that is safe in rustdoc and in a README.
    pub fn markdown(self, text: &str) -> Cow<'_, str> {
        match resolve(text, Dialect::Rust, &|reference| self.name_of(reference)) {
            Cow::Borrowed(text) => escape(text),
            Cow::Owned(text) => escape(&text).into_owned().into(),
        }
    }

    /// Docs made of a schema's description and then a `note`, which must already be safe for
    /// rustdoc.
    pub(super) fn describe(self, text: &'a Option<String>, note: Option<String>) -> Docs<'a> {
        let description = text.as_deref().map(|text| self.markdown(text));
        Docs::of(description.into_iter().chain(note.map(Cow::Owned)))
    }

    pub(super) fn deprecation(self, message: &'a Option<String>) -> Option<Cow<'a, str>> {
        message.as_deref().map(|message| self.markdown(message))
    }

    /// The docs of an item, with its deprecation. If it has no description, they are `lead` and its
    /// token.
    pub(super) fn item_docs(self, decl: &'a Declaration, lead: Option<&str>) -> Docs<'a> {
        self.complete(self.describe(&decl.description, None), decl, lead)
    }

    /// Adds to an item's description its citation, its search alias and its deprecation. Docs that
    /// are still empty become `lead` and the item's token.
    pub(super) fn complete(
        self,
        mut docs: Docs<'a>,
        decl: &'a Declaration,
        lead: Option<&str>,
    ) -> Docs<'a> {
        if let Some(original) = &decl.original {
            let citation = self.markdown(&citation(original)).into_owned();
            docs.paragraphs.push(citation.into());
            docs.alias = alias(&original.name, &decl.name);
        }
        if let Some(lead) = lead.filter(|_| docs.paragraphs.is_empty()) {
            let sentence = format!("{lead} {}.", code(&decl.token));
            docs = Docs::of([self.markdown(&sentence).into_owned()]);
        }
        Docs {
            deprecation: self.deprecation(&decl.deprecation),
            ..docs
        }
    }

    /// The docs of a getter or a field called `name`.
    pub(super) fn output_docs(self, property: &'a Property, name: &str) -> Docs<'a> {
        self.property_docs(property, name, None)
    }

    /// The docs of a setter or a config variable called `name`. They say what happens when it is
    /// not set.
    pub(super) fn input_docs(self, property: &'a Property, name: &str) -> Docs<'a> {
        let mut notes = Vec::new();
        if let Some(constant) = &property.constant {
            notes.push(format!("Always {}, which is filled in.", code(constant)));
        }
        let variables = property
            .environment
            .iter()
            .map(|name| code(format_args!("${name}")));
        let fallbacks = Vec::from_iter(variables.chain(property.default.as_ref().map(code)));
        if !fallbacks.is_empty() {
            notes.push(format!("Defaults to {}.", fallbacks.join(", or else ")));
        }
        if property.secret {
            notes.push("It is kept secret.".to_owned());
        }
        if property.replace_on_changes || property.will_replace_on_changes {
            notes.push("Changing it replaces the resource.".to_owned());
        }
        let note = escape(&notes.join(" ")).into_owned();
        self.property_docs(property, name, Some(note))
    }

    fn property_docs(self, property: &'a Property, name: &str, note: Option<String>) -> Docs<'a> {
        Docs {
            alias: alias(&property.name, name),
            deprecation: self.deprecation(&property.deprecation),
            ..self.describe(&property.description, note)
        }
    }

    /// What the SDK calls the target of a reference in a description.
    fn name_of(self, reference: &DocRef) -> Option<String> {
        let Self { ir, model, .. } = self;
        Some(match reference.find(ir, self.package)? {
            Referent::Method(id, at) => model.method_names(&ir[id]).swap_remove(at),
            Referent::Item(item) => model.path(item).name.to_owned(),
            Referent::Property(list, at) => {
                let names = model.referred_to.of(list, || match list {
                    List::Inputs(_) | List::Parameters(_) => model.setter_names(list),
                    _ => model.getter_names(list),
                });
                names[at].clone()
            }
        })
    }
}

/// The search alias for an item called `name`: its spelling on the wire, if that differs and
/// rustdoc accepts it.
pub fn alias<'a>(wire: &'a str, name: &str) -> Option<&'a str> {
    let is_legal = |c: char| c.is_alphanumeric() || c.is_ascii_graphic() && !"'\"".contains(c);
    (wire != name && !wire.is_empty() && wire.chars().all(is_legal)).then_some(wire)
}
