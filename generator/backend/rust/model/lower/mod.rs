//! Makes the [`definitions`](super::definitions) of one package.

mod docs;
mod examples;
mod members;
mod provider;
mod twins;
mod types;
mod union;

pub use examples::Author;

use super::Model;
use super::definitions::Definition;
use super::tree::Entry;
use crate::ir::{Ir, Item, PackageId};

#[derive(Clone, Copy)]
pub struct Lowering<'a> {
    ir: &'a Ir,
    model: &'a Model<'a>,
    package: PackageId,
    author: Option<Author<'a>>,
}

impl<'a> Lowering<'a> {
    pub fn new(model: &'a Model<'a>, package: PackageId) -> Self {
        Self {
            ir: model.ir,
            model,
            package,
            author: None,
        }
    }

    pub fn with_examples(self, author: Author<'a>) -> Self {
        Self {
            author: Some(author),
            ..self
        }
    }

    pub fn definition(self, entry: Entry) -> Definition<'a> {
        match entry {
            Entry::Item(Item::Resource(id)) => Definition::Resource(self.resource(id)),
            Entry::Item(Item::Function(id)) => Definition::Function(self.function(id)),
            Entry::Item(Item::Object(id)) => match self.model.definition(id) {
                twin if twin != id => Definition::Alias(self.alias(id, twin)),
                _ => self.object(id),
            },
            Entry::Item(item @ Item::Enum(id)) => match self.model.defining(item) {
                twin if twin != item => Definition::Alias(self.enum_alias(id, twin)),
                _ => Definition::Enum(self.enumeration(id)),
            },
            Entry::Union(owner, index) => match self.union_alias(owner, index) {
                Some(alias) => Definition::Alias(alias),
                None => Definition::Union(self.union(owner, index)),
            },
            Entry::Config => Definition::Config(self.config()),
        }
    }
}
