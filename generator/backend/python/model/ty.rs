//! A schema's type, with each class that it names found.

use super::conventions::Conventions;
use super::names::{ModuleId, Namespace, ObjectNames, Role};
use super::{Sdk, union};
use crate::ir::{self, Constant, Item, Property, Scalar, TypeKind};

/// The most nested levels of a hint that are wrapped in `Input`. `Input[T]` names `T` three times,
/// so Python's work on a hint doubles with each such level.
const MAX_INPUT_LEVELS: usize = 7;

pub struct Type<'a> {
    pub kind: Kind<'a>,
    /// Whether this level of the type is wrapped in `Input`, in the hints that take outputs.
    pub is_input: bool,
    /// Whether the value takes outputs too, but lies too deep for a hint to say so.
    pub is_deep_input: bool,
}

pub enum Kind<'a> {
    Any,
    Scalar(Scalar),
    Literal(&'a Constant),
    /// An asset or an archive.
    Asset,
    Archive,
    Sequence(Box<Type<'a>>),
    Mapping(Box<Type<'a>>),
    /// A `list`, as in a reply that the `pulumi` package does not convert.
    List(Box<Kind<'a>>),
    /// A `dict`, as in a reply that the `pulumi` package does not convert.
    Dict(Box<Kind<'a>>),
    /// An object type that has a class in at least one role.
    Object {
        names: &'a ObjectNames,
        has_typed_dicts: bool,
    },
    Enum(Class<'a>),
    Resource(Class<'a>),
    Union(Box<Union<'a>>),
}

#[derive(Clone, Copy)]
pub struct Class<'a> {
    pub module: ModuleId,
    pub namespace: Namespace,
    pub name: &'a str,
}

pub struct Union<'a> {
    /// The union's members. Nested unions are flattened, so no member is itself a union.
    pub members: Vec<Kind<'a>>,
    /// The type that the union is read as, if the `pulumi` package cannot turn a value into one of
    /// the members.
    pub read_as: Option<Kind<'a>>,
    /// Whether a member has a secret property, which `read_as` does not show.
    pub hides_secret: bool,
}

impl Kind<'_> {
    /// Whether an input of this kind is an object, or has one among its elements or members.
    pub fn holds_object(&self) -> bool {
        match self {
            Self::Object { .. } => true,
            Self::Sequence(element) | Self::Mapping(element) => element.kind.holds_object(),
            Self::Union(union) => union.members.iter().any(Self::holds_object),
            _ => false,
        }
    }
}

impl<'a> Class<'a> {
    /// An object's class in this role, if it has one.
    pub fn of(names: &'a ObjectNames, role: Role) -> Option<Self> {
        let namespace = match role {
            Role::Output => Namespace::Outputs,
            Role::Args | Role::Plain => Namespace::Inputs,
        };
        Some(Self {
            module: names.module,
            namespace,
            name: names.class(role)?,
        })
    }
}

impl Sdk<'_> {
    pub(super) fn property_type<'s>(&'s self, property: &'s Property) -> Type<'s> {
        let mut ty = self.ty(&property.ty, 0);
        if let (Some(value), TypeKind::Scalar(scalar)) = (&property.constant, &property.ty.kind)
            && *scalar != Scalar::Number
        {
            ty.kind = Kind::Literal(value);
        }
        ty
    }

    /// The type of a reply's single entry, in which the `pulumi` package leaves objects as dicts.
    pub(super) fn raw_kind(&self, ty: &ir::Type) -> Kind<'_> {
        match &ty.kind {
            TypeKind::Array(element) => Kind::List(self.raw_kind(element).into()),
            TypeKind::Map(element) => Kind::Dict(self.raw_kind(element).into()),
            TypeKind::Object(_) => Kind::Dict(Kind::Any.into()),
            TypeKind::Enum(id) => Kind::Scalar(self.ir[*id].scalar),
            TypeKind::Union(_) => Kind::Any,
            _ => self.kind(ty, 0),
        }
    }

    /// The Python type for `ty`, which lies inside `depth` lists and maps.
    fn ty(&self, ty: &ir::Type, depth: usize) -> Type<'_> {
        let is_input = !ty.plain && !matches!(ty.kind, TypeKind::Any | TypeKind::Json);
        Type {
            kind: self.kind(ty, depth),
            is_input: is_input && depth < MAX_INPUT_LEVELS,
            is_deep_input: is_input && depth >= MAX_INPUT_LEVELS,
        }
    }

    fn kind(&self, ty: &ir::Type, depth: usize) -> Kind<'_> {
        let (ir, names) = (self.ir, &self.names);
        let class = |module, namespace, name| Class {
            module,
            namespace,
            name,
        };
        match &ty.kind {
            TypeKind::Scalar(scalar) => Kind::Scalar(*scalar),
            TypeKind::Any | TypeKind::Json => Kind::Any,
            TypeKind::Asset => Kind::Asset,
            TypeKind::Archive => Kind::Archive,
            TypeKind::Array(element) => Kind::Sequence(self.ty(element, depth + 1).into()),
            TypeKind::Map(element) => Kind::Mapping(self.ty(element, depth + 1).into()),
            TypeKind::Object(id) => match &names.objects[*id] {
                Some(own) if names.has_class(Item::Object(*id)) => Kind::Object {
                    names: own,
                    has_typed_dicts: Conventions::of(&ir[ir[*id].decl.package]).has_typed_dicts(),
                },
                _ => Kind::Any,
            },
            TypeKind::Enum(id) => match &names.enums[*id] {
                Some(own) if ir[*id].scalar != Scalar::Boolean => {
                    Kind::Enum(class(own.module, Namespace::Enums, &own.class.name))
                }
                _ => Kind::Scalar(ir[*id].scalar),
            },
            TypeKind::Resource(id) => match &names.resources[*id] {
                Some(own) => Kind::Resource(class(own.module, Namespace::Members, &own.class)),
                None => Kind::Any,
            },
            TypeKind::Union(union) => Kind::Union(self.union(union, depth).into()),
            TypeKind::Unresolved(reference) => reference.fallback.map_or(Kind::Any, Kind::Scalar),
        }
    }

    fn union(&self, union: &ir::Union, depth: usize) -> Union<'_> {
        let enumeration = union.members.iter().find_map(|member| match member.kind {
            TypeKind::Enum(id) => Some(self.ir[id].scalar),
            _ => None,
        });
        let is_opaque = enumeration.is_some() || !union::is_distinguishable(self.ir, union);
        let fallback = enumeration
            .or(union.fallback)
            .map_or(Kind::Any, Kind::Scalar);
        Union {
            members: union::flatten(union)
                .into_iter()
                .map(|member| self.kind(member, depth))
                .collect(),
            read_as: is_opaque.then_some(fallback),
            hides_secret: is_opaque && self.has_secret(&union.members),
        }
    }

    /// Whether a value of one of these types may hold a secret property, at any depth.
    pub fn has_secret<'t>(&self, types: impl IntoIterator<Item = &'t ir::Type>) -> bool {
        let mut named = Vec::new();
        for ty in types {
            ty.each_item(&mut |item| named.push(item));
        }
        self.ir.reach(named).into_iter().any(|item| match item {
            Item::Object(id) => self.ir[id].properties.iter().any(|field| field.secret),
            _ => false,
        })
    }
}
