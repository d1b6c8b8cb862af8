//! A schema's type in normal form: reduced to the distinctions that its values make.

use crate::ir::{self, Constant, EnumId, Ir, ObjectId, ResourceId, Scalar, Type, TypeKind};

#[derive(Debug, Clone, PartialEq)]
pub enum Ty {
    Scalar(Scalar),
    Any,
    Asset,
    Archive,
    Array(Box<Ty>),
    Map(Box<Ty>),
    Object(ObjectId),
    Enum(EnumId),
    /// A union of the two.
    EnumOrString(EnumId),
    Resource(ResourceId),
    Union(Union),
}

/// At least two members, no two alike, and none a union or `Any`.
#[derive(Debug, Clone, PartialEq)]
pub struct Union {
    pub members: Vec<Member>,
    pub discriminator: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Member {
    pub ty: Ty,
    /// The values of the discriminator that choose it.
    pub tags: Vec<String>,
}

const STRING: Ty = Ty::Scalar(Scalar::String);

impl Ty {
    pub fn of(ir: &Ir, ty: &Type) -> Self {
        match &ty.kind {
            TypeKind::Scalar(scalar) => Self::Scalar(*scalar),
            TypeKind::Any | TypeKind::Json => Self::Any,
            TypeKind::Asset => Self::Asset,
            TypeKind::Archive => Self::Archive,
            TypeKind::Array(element) => Self::Array(Box::new(Self::of(ir, element))),
            TypeKind::Map(element) => Self::Map(Box::new(Self::of(ir, element))),
            TypeKind::Object(id) => Self::Object(*id),
            TypeKind::Enum(id) => Self::Enum(*id),
            TypeKind::Resource(id) if ir[*id].decl.is_overlay => Self::Any,
            TypeKind::Resource(id) => Self::Resource(*id),
            TypeKind::Unresolved(reference) => reference.fallback.map_or(Self::Any, Self::Scalar),
            TypeKind::Union(union) => Self::of_union(ir, union),
        }
    }

    /// The union inside any lists and maps.
    pub fn union(&self) -> Option<&Union> {
        match self {
            Self::Array(element) | Self::Map(element) => element.union(),
            Self::Union(union) => Some(union),
            _ => None,
        }
    }

    fn of_union(ir: &Ir, union: &ir::Union) -> Self {
        let mut types = Vec::new();
        flatten(ir, union, &mut types);
        match types.as_slice() {
            _ if types.contains(&Self::Any) => Self::Any,
            [only] => only.clone(),
            [Self::Asset, Self::Archive] | [Self::Archive, Self::Asset] => Self::Asset,
            [Self::Enum(id), other] | [other, Self::Enum(id)]
                if *other == STRING && ir[*id].scalar == Scalar::String =>
            {
                Self::EnumOrString(*id)
            }
            _ => {
                let discriminator = union.discriminator.as_ref();
                let member = |ty| match (&ty, discriminator) {
                    (Self::Object(id), Some(by)) => Member {
                        tags: tags(ir, by, *id),
                        ty,
                    },
                    _ => Member {
                        ty,
                        tags: Vec::new(),
                    },
                };
                Self::Union(Union {
                    members: types.into_iter().map(member).collect(),
                    discriminator: discriminator.map(|by| by.property.clone()),
                })
            }
        }
    }
}

fn flatten(ir: &Ir, union: &ir::Union, types: &mut Vec<Ty>) {
    for member in &union.members {
        if let TypeKind::Union(inner) = &member.kind {
            flatten(ir, inner, types);
            continue;
        }
        let ty = Ty::of(ir, member);
        if !types.contains(&ty) {
            types.push(ty);
        }
    }
}

/// The mapping's tags for a member; without any, the member's own constant for the property.
fn tags(ir: &Ir, discriminator: &ir::Discriminator, member: ObjectId) -> Vec<String> {
    let mapped = discriminator.mapping.iter().filter(|(_, id)| *id == member);
    let mut tags: Vec<String> = mapped.map(|(tag, _)| tag.clone()).collect();
    let property = ir[member]
        .properties
        .iter()
        .find(|p| p.name == discriminator.property);
    if let (true, Some(Constant::String(tag))) = (
        tags.is_empty(),
        property.and_then(|property| property.constant.as_ref()),
    ) {
        tags.push(tag.clone());
    }
    tags
}
