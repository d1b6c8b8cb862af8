//! What a type keeps of its own when it shares a twin's definition.

use std::borrow::Cow;

use super::Lowering;
use crate::backend::rust::model::definitions::{Alias, Docs};
use crate::ir::{EnumId, Item, List, ObjectId, Owner};

impl<'a> Lowering<'a> {
    pub(super) fn enum_alias(self, id: EnumId, twin: Item) -> Alias<'a> {
        Alias {
            docs: self.describe(&self.ir[id].decl.description, None),
            name: self.model.path(Item::Enum(id)).name,
            target: self.model.path(twin),
            args: None,
            abbreviation: None,
        }
    }

    /// The alias that stands for a union, if its owner is an alias. Twins have the same unions, in
    /// the same order.
    pub(super) fn union_alias(self, owner: Owner, index: usize) -> Option<Alias<'a>> {
        let (model, Owner::Item(item)) = (self.model, owner) else {
            return None;
        };
        let twin = Some(model.defining(item)).filter(|twin| *twin != item)?;
        let [own, shared] = [item, twin].map(|item| &model.names.unions(Owner::Item(item))[index]);
        let package = self.ir.decl(twin).package;
        Some(Alias {
            docs: Docs::of([super::union::SUMMARY]),
            name: &own.home.name,
            target: model.path_in(package, &shared.home.module, &shared.home.name),
            args: None,
            abbreviation: None,
        })
    }

    /// A paragraph for each property of `id` that its twins describe in other words. Their shared
    /// field and setter cannot have such a description.
    pub(super) fn own_descriptions(self, id: ObjectId) -> Vec<Cow<'a, str>> {
        let (model, list) = (self.model, List::Fields(id));
        let Some(twins) = model.twins.as_ref().filter(|twins| twins.disagree(id)) else {
            return Vec::new();
        };
        let properties = self.ir[id].properties.iter().zip(model.getter_names(list));
        let mut paragraphs = Vec::new();
        for (at, (property, name)) in properties.enumerate() {
            let own = twins
                .disagree_on(id, at)
                .then(|| self.input_docs(property, &name));
            if let Some(own) = own.filter(|own| !own.paragraphs.is_empty()) {
                paragraphs.push(format!("**`{name}`**").into());
                paragraphs.extend(own.paragraphs);
            }
        }
        paragraphs
    }
}
