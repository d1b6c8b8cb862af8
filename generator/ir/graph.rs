//! Which items refer to which. Walks keep their own stack: a chain of types can be any length.

use std::collections::HashSet;

use super::{
    Declaration, EnumId, FunctionId, Ir, List, ObjectId, PackageId, Property, ResourceId, Returns,
    Type,
};

/// Anything with a token.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Item {
    Resource(ResourceId),
    Function(FunctionId),
    Object(ObjectId),
    Enum(EnumId),
}

/// The directions in which a type travels. Config counts as output, since programs read it.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Usage {
    pub input: bool,
    pub output: bool,
}

impl Ir {
    pub fn decl(&self, item: Item) -> &Declaration {
        match item {
            Item::Resource(id) => &self[id].decl,
            Item::Function(id) => &self[id].decl,
            Item::Object(id) => &self[id].decl,
            Item::Enum(id) => &self[id].decl,
        }
    }

    /// Nothing for a resource or a function.
    pub fn usage(&self, item: Item) -> Usage {
        match item {
            Item::Object(id) => self[id].usage,
            Item::Enum(id) => self[id].usage,
            Item::Resource(_) | Item::Function(_) => Usage::default(),
        }
    }

    /// Whether SDKs have it. An overlay's behaviour is hand-written code in Pulumi's own SDKs,
    /// which no provider serves. Overlay types are kept, since other items may use them.
    pub fn is_generated(&self, item: Item) -> bool {
        !self.decl(item).is_overlay || matches!(item, Item::Object(_) | Item::Enum(_))
    }

    /// The properties of a function's reply, whether the schema writes them out or refers to a type.
    pub fn results(&self, id: FunctionId) -> Option<List> {
        match self[id].returns {
            Returns::Record(_) => Some(List::Results(id)),
            _ => self[id].result_object().map(List::Fields),
        }
    }

    /// The functions that are an item's methods.
    pub fn methods(&self, item: Item) -> impl Iterator<Item = FunctionId> {
        let methods = match item {
            Item::Resource(id) => self[id].methods.as_slice(),
            _ => &[],
        };
        methods.iter().map(|method| method.function)
    }

    /// A package's resources and functions, without its provider and methods.
    pub fn members(&self, package: PackageId) -> impl Iterator<Item = Item> {
        let package = &self[package];
        let resources = package.resources.iter().copied().map(Item::Resource);
        resources.chain(package.functions.iter().copied().map(Item::Function))
    }

    /// All of a package's items but its methods, the provider first.
    pub fn items(&self, id: PackageId) -> impl Iterator<Item = Item> {
        let package = &self[id];
        package
            .provider
            .into_iter()
            .map(Item::Resource)
            .chain(self.members(id))
            .chain(package.objects.iter().copied().map(Item::Object))
            .chain(package.enums.iter().copied().map(Item::Enum))
    }

    /// Calls `visit` on each item that `item` names directly, a resource's methods included.
    pub fn each_reference(&self, item: Item, visit: &mut impl FnMut(Item)) {
        if let Item::Object(id) = item {
            types_of(&self[id].properties).for_each(|ty| ty.each_item(visit));
        }
        self.methods(item).for_each(|id| visit(Item::Function(id)));
        self.sent_by(item)
            .chain(self.read_by(item))
            .for_each(|ty| ty.each_item(visit));
    }

    /// The roots, and all that they reach.
    pub fn reach(&self, roots: impl IntoIterator<Item = Item>) -> HashSet<Item> {
        let mut reached: HashSet<Item> = roots.into_iter().collect();
        let mut pending: Vec<Item> = reached.iter().copied().collect();
        while let Some(item) = pending.pop() {
            self.each_reference(item, &mut |next| {
                if reached.insert(next) {
                    pending.push(next);
                }
            });
        }
        reached
    }

    /// The type of every property, config variable and bare result.
    pub fn property_types(&self) -> impl Iterator<Item = &Type> {
        let resources = self.resources.ids().map(Item::Resource);
        resources
            .chain(self.functions.ids().map(Item::Function))
            .flat_map(|item| self.sent_by(item).chain(self.read_by(item)))
            .chain(
                self.objects
                    .iter()
                    .flat_map(|(_, object)| types_of(&object.properties)),
            )
            .chain(
                self.packages
                    .iter()
                    .flat_map(|(_, package)| types_of(&package.config)),
            )
    }

    /// The types that a resource or function sends.
    fn sent_by(&self, item: Item) -> impl Iterator<Item = &Type> {
        let (inputs, state): (&[Property], _) = match item {
            Item::Resource(id) => (&self[id].inputs, self[id].state.as_ref()),
            Item::Function(id) => (self[id].parameters(), None),
            _ => (&[], None),
        };
        types_of(inputs).chain(
            state
                .into_iter()
                .flat_map(|state| types_of(&state.properties)),
        )
    }

    /// The types that a resource or function reads.
    fn read_by(&self, item: Item) -> impl Iterator<Item = &Type> {
        let (properties, bare): (&[Property], _) = match item {
            Item::Resource(id) => (&self[id].outputs, None),
            Item::Function(id) => match &self[id].returns {
                Returns::Record(record) => (&record.properties, None),
                Returns::Type(ty) => (&[], Some(ty)),
                Returns::Nothing => (&[], None),
            },
            _ => (&[], None),
        };
        types_of(properties).chain(bare)
    }

    /// Fills in the `usage` of every object type and enum.
    pub fn mark_usage(&mut self) {
        let (mut sent, mut read) = (Vec::new(), Vec::new());
        let resources = self.resources.ids().map(Item::Resource);
        for item in resources.chain(self.functions.ids().map(Item::Function)) {
            self.sent_by(item)
                .for_each(|ty| ty.each_item(&mut |item| sent.push(item)));
            self.read_by(item)
                .for_each(|ty| ty.each_item(&mut |item| read.push(item)));
        }
        for (_, package) in self.packages.iter() {
            types_of(&package.config).for_each(|ty| ty.each_item(&mut |item| read.push(item)));
        }
        self.spread(sent, |usage| &mut usage.input);
        self.spread(read, |usage| &mut usage.output);
    }

    fn spread(&mut self, mut pending: Vec<Item>, flag: fn(&mut Usage) -> &mut bool) {
        while let Some(item) = pending.pop() {
            let usage = match item {
                Item::Object(id) => &mut self.objects[id].usage,
                Item::Enum(id) => &mut self.enums[id].usage,
                Item::Resource(_) | Item::Function(_) => continue,
            };
            if !std::mem::replace(flag(usage), true) {
                self.each_reference(item, &mut |next| pending.push(next));
            }
        }
    }
}

fn types_of(properties: &[Property]) -> impl Iterator<Item = &Type> {
    properties.iter().map(|property| &property.ty)
}
