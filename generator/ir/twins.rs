//! Finds the types that are alike enough to share one definition.

mod shapes;

use std::collections::BTreeSet;

use super::{Enum, EnumId, Id, Ir, Item, Object, ObjectId, Package, Property, Table, Usage};
use crate::maps::HashMap;
use shapes::{Classes, Prose};

/// The description of a shared property that twins describe in different words.
const VARIES: &str = "Several types share this property. The docs of each type describe it.";

/// Which of a package's types are twins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sharing {
    Off,
    /// Types that differ in nothing but their names, so that sharing changes no docs and no checks.
    Copies,
    /// Types that differ only in names, in descriptions, and in what args can leave out.
    Shapes,
}

/// For each type, the twin whose definition it shares.
///
/// Twins are object types in one module. A type that holds a union or is a member of one has no
/// twin: a union's names come from its owner and members, and two of its members must not become
/// one type.
///
/// In a package with structural types, more are twins: enums, types that hold a union of scalars,
/// and types anywhere under one top-level module.
#[derive(Debug)]
pub struct Twins {
    canonical: Table<Object, ObjectId>,
    canonical_enums: Table<Enum, EnumId>,
    usage: Table<Object, Usage>,
    /// The properties of each shared definition that has to demand or say less than its own type
    /// does, for the sake of a twin.
    relaxed: HashMap<ObjectId, Vec<Property>>,
    /// For each definition, the positions of the properties that its twins describe in different
    /// words.
    disagreements: HashMap<ObjectId, BTreeSet<usize>>,
}

impl Twins {
    /// Pairs up the types that are `kept`, which must include all that they refer to.
    pub fn new(ir: &Ir, sharing: &Table<Package, Sharing>, kept: impl Fn(Item) -> bool) -> Self {
        let Classes { objects, enums } = Classes::of(ir, sharing);
        let Choice { best, canonical } = choose(ir, &objects, Item::Object, &kept);
        let canonical_enums = choose(ir, &enums, Item::Enum, &kept).canonical;
        let mut usage = ir.objects.map(|_| Usage::default());
        for (id, object) in ir.objects.iter() {
            usage[canonical[id]].input |= object.usage.input || !object.usage.output;
            usage[canonical[id]].output |= object.usage.output;
        }
        // Twins that are not kept count too, so that `--only` changes no signature.
        let mut relaxed: HashMap<_, Vec<Property>> = HashMap::default();
        let mut disagreements: HashMap<_, BTreeSet<_>> = HashMap::default();
        for (id, twin) in ir.objects.iter() {
            let may_differ = sharing[twin.decl.package] == Sharing::Shapes;
            let Some(definition) = best[objects[id]].filter(|_| may_differ) else {
                continue;
            };
            let own = &ir[definition].properties;
            for (at, property) in twin.properties.iter().enumerate() {
                if own[at].must_be_given() && !property.must_be_given() {
                    relaxed.entry(definition).or_insert_with(|| own.clone())[at].omittable = true;
                }
                if canonical[id] == definition
                    && Prose::of(&own[at]) != Prose::of(property)
                    && disagreements.entry(definition).or_default().insert(at)
                {
                    let shared = &mut relaxed.entry(definition).or_insert_with(|| own.clone())[at];
                    shared.description = Some(VARIES.to_owned());
                    (shared.replace_on_changes, shared.will_replace_on_changes) = (false, false);
                }
            }
        }
        Self {
            canonical,
            canonical_enums,
            usage,
            relaxed,
            disagreements,
        }
    }

    /// The properties of `id`'s definition, which demands only what all of its twins demand.
    pub fn properties<'a>(&'a self, ir: &'a Ir, id: ObjectId) -> &'a [Property] {
        let definition = self.canonical[id];
        let relaxed = self.relaxed.get(&definition);
        relaxed.unwrap_or(&ir[definition].properties)
    }

    /// The twin that has the definition: the one with the shortest name, which may be `id` itself.
    pub fn canonical(&self, id: ObjectId) -> ObjectId {
        self.canonical[id]
    }

    pub fn canonical_enum(&self, id: EnumId) -> EnumId {
        self.canonical_enums[id]
    }

    /// Whether the definition of `id` lacks the description of any property, since twins disagree.
    pub fn disagree(&self, id: ObjectId) -> bool {
        self.disagreements.contains_key(&self.canonical[id])
    }

    /// Whether the definition of `id` lacks the description of the property at this position.
    pub fn disagree_on(&self, id: ObjectId, position: usize) -> bool {
        let positions = self.disagreements.get(&self.canonical[id]);
        positions.is_some_and(|positions| positions.contains(&position))
    }

    /// The directions in which `id` or any twin of it travels. An unused type counts as input.
    pub fn usage(&self, id: ObjectId) -> Usage {
        self.usage[self.canonical[id]]
    }
}

/// Which types have the definitions.
struct Choice<T> {
    /// The kept type that defines each class, by the class's id.
    best: Table<T, Option<Id<T>>>,
    /// For each type, the type whose definition it has.
    canonical: Table<T, Id<T>>,
}

fn choose<T>(
    ir: &Ir,
    classes: &Table<T, Id<T>>,
    item: fn(Id<T>) -> Item,
    kept: impl Fn(Item) -> bool,
) -> Choice<T> {
    // Deeper types have longer names, so the shortest is the likeliest to outlive a schema bump.
    let rank = |id| (ir.decl(item(id)).name.len(), &ir.decl(item(id)).token);
    let mut best = classes.map(|_| None);
    for id in classes.ids().filter(|id| kept(item(*id))) {
        let best = &mut best[classes[id]];
        *best = best.filter(|best| rank(*best) < rank(id)).or(Some(id));
    }
    let definition = |id| best[classes[id]].filter(|_| kept(item(id))).unwrap_or(id);
    let canonical = classes.ids().map(definition).collect();
    Choice { best, canonical }
}

#[cfg(test)]
mod tests;
