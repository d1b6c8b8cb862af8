//! Sorts types into classes by their shapes.

use super::Sharing;
use crate::ir::normal::Ty;
use crate::ir::{
    Declaration, Enum, EnumId, Ir, Item, Object, ObjectId, Package, PackageId, Property, Scalar,
    Table, Type, TypeKind,
};
use crate::maps::{HashMap, HashSet};

/// For each type, the id that it has in common with its twins, which is that of any one of them.
pub struct Classes {
    pub objects: Table<Object, ObjectId>,
    pub enums: Table<Enum, EnumId>,
}

impl Classes {
    pub fn of(ir: &Ir, sharing: &Table<Package, Sharing>) -> Self {
        let in_union = union_members(ir);
        let sharing = |item| match in_union.contains(&item) {
            true => Sharing::Off,
            false => sharing[ir.decl(item).package],
        };
        let enums = enum_classes(ir, sharing);
        let objects = object_classes(ir, sharing, &enums);
        Self { objects, enums }
    }
}

/// Where twins must both be, so that sharing never ties one Cargo feature to another.
fn home<'a>(ir: &Ir, decl: &'a Declaration) -> (PackageId, &'a str) {
    let top = decl.module.split_once('/').map(|(top, _)| top);
    let top = top.filter(|_| ir[decl.package].has_structural_types);
    (decl.package, top.unwrap_or(&decl.module))
}

/// The first word of a type's name, after any `Get`. A large root module has a feature for each.
fn first_word(name: &str) -> &str {
    let name = name
        .strip_prefix("Get")
        .or(name.strip_prefix("get"))
        .unwrap_or(name);
    let mut capitals = name.match_indices(char::is_uppercase).map(|(at, _)| at);
    &name[..capitals.find(|at| *at > 0).unwrap_or(name.len())]
}

fn enum_classes(ir: &Ir, sharing: impl Fn(Item) -> Sharing) -> Table<Enum, EnumId> {
    let mut seen = HashMap::default();
    let class = |(id, ty): (EnumId, &Enum)| {
        if !ir[ty.decl.package].has_structural_types || sharing(Item::Enum(id)) == Sharing::Off {
            return id;
        }
        // The members are compared as text, since a number cannot be hashed.
        let shape = (home(ir, &ir[id].decl), format!("{:?}", ty.members));
        *seen.entry((shape, ty.scalar)).or_insert(id)
    };
    ir.enums.iter().map(class).collect()
}

/// A type's class follows from its properties' classes, so types are taken leaves first. Types that
/// refer to each other are taken as a group, and are twins of another group's if the two match
/// member for member.
fn object_classes(
    ir: &Ir,
    sharing: impl Fn(Item) -> Sharing,
    enums: &Table<Enum, EnumId>,
) -> Table<Object, ObjectId> {
    let mut classes: Table<_, _> = ir.objects.ids().collect();
    let mut seen: HashMap<Vec<ObjectShape>, Vec<ObjectId>> = HashMap::default();
    for group in ir.objects.groups(references(ir)) {
        let shape = |&id: &ObjectId| {
            let level = |target| match group.binary_search(&target) {
                Ok(position) => Level::InGroup(position),
                // Another package's SDK may be generated with other settings.
                Err(_) if ir[target].decl.package != ir[id].decl.package => {
                    Level::Item(Item::Object(target))
                }
                Err(_) => Level::Item(Item::Object(classes[target])),
            };
            ObjectShape::new(ir, &ir[id], sharing(Item::Object(id)), enums, &level)
        };
        if let Some(shapes) = group.iter().map(shape).collect() {
            let first = seen.entry(shapes).or_insert_with(|| group.clone());
            group
                .iter()
                .zip(first)
                .for_each(|(id, twin)| classes[*id] = *twin);
        }
    }
    classes
}

/// The edges from each object type to the object types that it names.
fn references(ir: &Ir) -> Vec<(ObjectId, ObjectId)> {
    let mut edges = Vec::new();
    for id in ir.objects.ids() {
        ir.each_reference(Item::Object(id), &mut |item| {
            if let Item::Object(target) = item {
                edges.push((id, target));
            }
        });
    }
    edges
}

/// The types that some union has a variant for.
fn union_members(ir: &Ir) -> HashSet<Item> {
    let mut members = HashSet::default();
    for ty in ir.property_types().filter(|ty| ty.has_union()) {
        if !matches!(Ty::of(ir, ty).innermost(), Ty::EnumOrString(_)) {
            ty.each_item(&mut |item| _ = members.insert(item));
        }
    }
    members
}

/// All that twins have in common.
#[derive(PartialEq, Eq, Hash)]
struct ObjectShape<'a> {
    home: (PackageId, &'a str),
    is_open: bool,
    is_overlay: bool,
    deprecation: Option<&'a str>,
    properties: Vec<PropertyShape<'a>>,
    details: Option<Details<'a>>,
}

/// What copies have in common besides their shape.
#[derive(PartialEq, Eq, Hash)]
struct Details<'a> {
    /// The first word of the name, in the root module. See [`home`].
    word: Option<&'a str>,
    description: Option<&'a str>,
    /// Each property's prose, with whether args must give it.
    properties: Vec<(Prose<'a>, bool)>,
}

impl<'a> Details<'a> {
    fn of(
        Object {
            decl, properties, ..
        }: &'a Object,
    ) -> Self {
        let details = |property| (Prose::of(property), property.must_be_given());
        Self {
            word: decl.module.is_empty().then(|| first_word(&decl.name)),
            description: decl.description.as_deref(),
            properties: properties.iter().map(details).collect(),
        }
    }
}

/// What a property's docs say, beyond its shape.
#[derive(PartialEq, Eq, Hash)]
pub struct Prose<'a> {
    description: Option<&'a str>,
    replaces: bool,
}

impl<'a> Prose<'a> {
    pub fn of(property: &'a Property) -> Self {
        Self {
            description: property.description.as_deref(),
            replaces: property.replace_on_changes || property.will_replace_on_changes,
        }
    }
}

#[derive(PartialEq, Eq, Hash)]
struct PropertyShape<'a> {
    name: &'a str,
    /// The type's levels from the outside in, each with whether it is plain.
    levels: Vec<(Level<'a>, bool)>,
    required: bool,
    secret: bool,
    deprecation: Option<&'a str>,
    /// The constant and the default, as text: a number cannot be hashed.
    values: [Option<String>; 2],
    environment: &'a [String],
}

#[derive(PartialEq, Eq, Hash)]
enum Level<'a> {
    Scalar(Scalar),
    Any,
    Json,
    Asset,
    Archive,
    Array,
    Map,
    Item(Item),
    EnumOrString(EnumId),
    /// A union that names no item.
    Union(Ty),
    /// The object at this position in the group of the type that refers to it.
    InGroup(usize),
    Unresolved(&'a str, Option<Scalar>),
}

impl<'a> ObjectShape<'a> {
    /// The shape of an object type, or `None` if it can have no twin.
    fn new(
        ir: &Ir,
        object: &'a Object,
        sharing: Sharing,
        enums: &Table<Enum, EnumId>,
        object_level: &impl Fn(ObjectId) -> Level<'a>,
    ) -> Option<Self> {
        let details = match sharing {
            Sharing::Off => return None,
            Sharing::Copies => Some(Details::of(object)),
            Sharing::Shapes => None,
        };
        let is_structural = ir[object.decl.package].has_structural_types;
        let is_scalar = |ty: &Type| matches!(ty.kind, TypeKind::Scalar(_));
        let level = |ty: &'a Type| {
            let level = match &ty.kind {
                TypeKind::Scalar(scalar) => Level::Scalar(*scalar),
                TypeKind::Any => Level::Any,
                TypeKind::Json => Level::Json,
                TypeKind::Asset => Level::Asset,
                TypeKind::Archive => Level::Archive,
                TypeKind::Array(_) => Level::Array,
                TypeKind::Map(_) => Level::Map,
                TypeKind::Object(id) => object_level(*id),
                TypeKind::Enum(id) => Level::Item(Item::Enum(enums[*id])),
                TypeKind::Resource(id) => Level::Item(Item::Resource(*id)),
                TypeKind::Unresolved(target) => Level::Unresolved(&target.token, target.fallback),
                TypeKind::Union(_) if !is_structural => return None,
                TypeKind::Union(union) => match Ty::of(ir, ty) {
                    Ty::EnumOrString(id) => Level::EnumOrString(enums[id]),
                    normal if union.members.iter().all(is_scalar) => Level::Union(normal),
                    _ => return None,
                },
            };
            Some((level, ty.plain))
        };
        let property = |property: &'a Property| {
            Some(PropertyShape {
                name: &property.name,
                levels: property.ty.levels().map(level).collect::<Option<_>>()?,
                required: property.required,
                secret: property.secret,
                deprecation: property.deprecation.as_deref(),
                values: [&property.constant, &property.default]
                    .map(|value| value.as_ref().map(|value| format!("{value:?}"))),
                environment: &property.environment,
            })
        };
        Some(Self {
            home: home(ir, &object.decl),
            is_open: object.is_open,
            is_overlay: object.decl.is_overlay,
            deprecation: object.decl.deprecation.as_deref(),
            properties: object
                .properties
                .iter()
                .map(property)
                .collect::<Option<_>>()?,
            details,
        })
    }
}
