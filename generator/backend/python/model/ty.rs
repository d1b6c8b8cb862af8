//! A schema's type, with each class that it names found.

use super::conventions::Conventions;
use super::names::{ModuleId, Namespace, ObjectNames, Role};
use super::{Sdk, union};
use crate::ir::{self, Constant, Item, Property, Scalar, TypeKind};

pub struct Type<'a> {
    pub kind: Kind<'a>,
    /// Where outputs are taken at all, this level is wrapped in `Input`.
    pub is_input: bool,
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
    /// A `dict`, likewise.
    Dict(Box<Kind<'a>>),
    /// With a class in at least one role.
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
    /// None is a union.
    pub members: Vec<Kind<'a>>,
    /// What it is read as, if the `pulumi` package cannot turn a value into one of the members.
    pub read_as: Option<Kind<'a>>,
}

/// What stands for a union in a table.
pub enum Narrowed<'a> {
    Whole,
    Any,
    Only(&'a Kind<'a>),
    /// This, or a list of it.
    OrList(&'a Kind<'a>),
}

impl Union<'_> {
    /// The `pulumi` package fails on a list whose hint is a union. Only the keys of objects depend
    /// on the hint, and a scalar passes under any, so most such unions can do with a narrower one.
    pub fn narrowed(&self, role: Role) -> Narrowed<'_> {
        let is_list = |kind: &&Kind| matches!(kind, Kind::Sequence(_));
        if !self.members.iter().any(|it| is_list(&it)) {
            return Narrowed::Whole;
        }
        let has_map = self.members.iter().any(|it| matches!(it, Kind::Mapping(_)));
        let with_objects = self.members.iter().filter(|it| it.holds_object());
        let (lists, others): (Vec<_>, Vec<_>) = with_objects.partition(is_list);
        match (&lists[..], &others[..]) {
            ([list], []) if !has_map => Narrowed::Only(list),
            (_, []) => Narrowed::Any,
            (_, [object]) if !has_map && (lists.is_empty() || role == Role::Output) => {
                Narrowed::OrList(object)
            }
            _ => Narrowed::Whole,
        }
    }
}

impl Kind<'_> {
    fn holds_object(&self) -> bool {
        match self {
            Self::Object { .. } => true,
            Self::Sequence(element) | Self::Mapping(element) => element.kind.holds_object(),
            Self::Union(union) => union.members.iter().any(Self::holds_object),
            _ => false,
        }
    }
}

impl Sdk<'_> {
    pub(super) fn property_type<'s>(&'s self, property: &'s Property) -> Type<'s> {
        let mut ty = self.ty(&property.ty);
        if let (Some(value), TypeKind::Scalar(scalar)) = (&property.constant, &property.ty.kind)
            && *scalar != Scalar::Number
        {
            ty.kind = Kind::Literal(value);
        }
        ty
    }

    /// Of a reply's single entry, in which the `pulumi` package leaves objects as dicts.
    pub(super) fn raw_kind(&self, ty: &ir::Type) -> Kind<'_> {
        match &ty.kind {
            TypeKind::Array(element) => Kind::List(self.raw_kind(element).into()),
            TypeKind::Map(element) => Kind::Dict(self.raw_kind(element).into()),
            TypeKind::Object(_) => Kind::Dict(Kind::Any.into()),
            TypeKind::Enum(id) => Kind::Scalar(self.ir[*id].scalar),
            TypeKind::Union(_) => Kind::Any,
            _ => self.kind(ty),
        }
    }

    fn ty(&self, ty: &ir::Type) -> Type<'_> {
        Type {
            kind: self.kind(ty),
            is_input: !ty.plain && !matches!(ty.kind, TypeKind::Any | TypeKind::Json),
        }
    }

    fn kind(&self, ty: &ir::Type) -> Kind<'_> {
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
            TypeKind::Array(element) => Kind::Sequence(self.ty(element).into()),
            TypeKind::Map(element) => Kind::Mapping(self.ty(element).into()),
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
            TypeKind::Union(union) => Kind::Union(self.union(union).into()),
            TypeKind::Unresolved(reference) => reference.fallback.map_or(Kind::Any, Kind::Scalar),
        }
    }

    fn union(&self, union: &ir::Union) -> Union<'_> {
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
                .map(|it| self.kind(it))
                .collect(),
            read_as: is_opaque.then_some(fallback),
        }
    }
}
