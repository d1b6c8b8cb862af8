//! The docs of resources and functions, which have examples.

use super::Lowering;
use crate::backend::rust::model::Examples;
use crate::backend::rust::model::definitions::Docs;
use crate::docs::examples::illustrate;
use crate::docs::fenced;
use crate::ir::{Item, PackageId};

/// The tag of an example that rustdoc compiles, and does not run.
const NOT_RUN: &str = "no_run";

#[derive(Clone, Copy)]
pub struct Author<'a> {
    pub examples: &'a dyn Examples,
    pub linked: &'a [PackageId],
}

impl<'a> Lowering<'a> {
    /// The docs of a resource or a function. If it has no description, they are `lead` and its
    /// token.
    pub(super) fn member_docs(self, item: Item, lead: &str) -> Docs<'a> {
        let decl = self.ir.decl(item);
        let is_method = matches!(item, Item::Function(id) if self.ir[id].receiver.is_some());
        let Some(author) = self.author.filter(|_| !is_method) else {
            return self.item_docs(decl, Some(lead));
        };
        if let Some(text) = decl
            .description
            .as_deref()
            .and_then(|description| self.illustrated(description, author))
        {
            // The first paragraph is the summary in rustdoc's lists.
            if !text.starts_with('#') && !text.starts_with("```") {
                return self.complete(Docs::of([text]), decl, Some(lead));
            }
            let mut docs = self.complete(Docs::default(), decl, Some(lead));
            docs.paragraphs.push(text.into());
            return docs;
        }
        let mut docs = self.item_docs(decl, Some(lead));
        let minimal = author.examples.minimal(self.model, author.linked, item);
        docs.paragraphs
            .extend(minimal.map(|code| format!("## Example\n\n{}", fenced(NOT_RUN, &code)).into()));
        docs
    }

    /// The description with its examples in Rust, or `None` if none of them can be shown.
    fn illustrated(self, description: &str, author: Author) -> Option<String> {
        illustrate(
            description,
            NOT_RUN,
            |example| {
                (author.examples).convert(self.model, author.linked, example.syntax, example.code)
            },
            |text| self.markdown(text).into_owned(),
        )
    }
}
