//! The types of a program's values.

use super::typed::{ComponentId, StructId};
use crate::ir::{
    self, EnumId, FunctionId, Ir, Item, List, ObjectId, Owner, Property, ResourceId, Scalar, normal,
};

#[derive(Debug, Clone, PartialEq)]
pub enum Ty {
    /// The type of the items of an empty list or map.
    Never,
    Null,
    Bool,
    Int,
    Number,
    String,
    /// A value whose type is known only when the program runs. It may be null.
    Any,
    Asset,
    Archive,
    AssetOrArchive,
    Optional(Box<Ty>),
    List(Box<Ty>),
    Map(Box<Ty>),
    Object(ObjectId),
    /// An object type that the program itself declares.
    Struct(StructId),
    /// What a function returns, if no object type is declared for that.
    Result(FunctionId),
    Enum(EnumId),
    /// What a property takes that allows a member of the enum, or any string. No value has this
    /// type.
    OpenEnum(EnumId),
    Union(Box<Union>),
    Resource(ResourceId),
    /// An instance of one of the program's components.
    Component(ComponentId),
    /// A component that has no code, and only groups its children.
    Group,
    StackReference,
    Stash,
    /// A resource that no schema describes, and that has any output which is asked of it.
    UntypedResource,
    Hook {
        is_for_errors: bool,
    },
    /// What the engine tells a hook.
    HookArgs,
    Error,
    /// The type of an expression that is only there for its effect.
    Nothing,
}

/// A union of a schema. It has no token, so it is known by the owner and the property that
/// declare it.
#[derive(Debug, Clone, PartialEq)]
pub struct Union {
    pub owner: Owner,
    pub property: Option<String>,
    pub definition: normal::Union,
}

impl Union {
    pub fn members(&self) -> impl Iterator<Item = Ty> {
        let members = self.definition.members.iter();
        members.map(|member| Ty::of(&member.ty, self.owner, self.property.as_deref()))
    }
}

impl From<Scalar> for Ty {
    fn from(scalar: Scalar) -> Self {
        match scalar {
            Scalar::Boolean => Self::Bool,
            Scalar::Integer => Self::Int,
            Scalar::Number => Self::Number,
            Scalar::String => Self::String,
        }
    }
}

impl Ty {
    /// What a property takes, whether or not it is required.
    pub fn taken_by(ir: &Ir, list: List, property: &Property) -> Self {
        Self::of(
            &normal::Ty::of(ir, &property.ty),
            list.owner(),
            Some(&property.name),
        )
    }

    /// What reading a property gives, which is optional unless the property is required.
    pub fn read_from(ir: &Ir, list: List, property: &Property) -> Self {
        match Self::taken_by(ir, list, property).closed() {
            ty if property.required => ty,
            ty => Self::Optional(ty.into()),
        }
    }

    pub fn returned_by(ir: &Ir, id: FunctionId) -> Self {
        match &ir[id].returns {
            ir::Returns::Nothing => Self::Nothing,
            ir::Returns::Record(_) => Self::Result(id),
            ir::Returns::Type(ty) => Self::of(
                &normal::Ty::of(ir, ty),
                Owner::Item(Item::Function(id)),
                None,
            )
            .closed(),
        }
    }

    fn of(ty: &normal::Ty, owner: Owner, property: Option<&str>) -> Self {
        match ty {
            normal::Ty::Scalar(scalar) => (*scalar).into(),
            normal::Ty::Any => Self::Any,
            normal::Ty::Asset => Self::AssetOrArchive,
            normal::Ty::Archive => Self::Archive,
            normal::Ty::Array(item) => Self::of(item, owner, property).list(),
            normal::Ty::Map(item) => Self::of(item, owner, property).map(),
            normal::Ty::Object(id) => Self::Object(*id),
            normal::Ty::Enum(id) => Self::Enum(*id),
            normal::Ty::EnumOrString(id) => Self::OpenEnum(*id),
            normal::Ty::Resource(id) => Self::Resource(*id),
            normal::Ty::Union(union) => Self::Union(Box::new(Union {
                owner,
                property: property.map(str::to_owned),
                definition: union.clone(),
            })),
        }
    }

    pub fn list(self) -> Self {
        Self::List(self.into())
    }

    pub fn map(self) -> Self {
        Self::Map(self.into())
    }

    /// This type or null.
    pub fn optional(self) -> Self {
        match self {
            Self::Optional(_) | Self::Any => self,
            _ => Self::Optional(self.into()),
        }
    }

    /// The type that a value of this type has when it is not null.
    pub fn present(&self) -> &Self {
        match self {
            Self::Optional(ty) => ty,
            ty => ty,
        }
    }

    /// The type of a list's items, or of a map's values.
    pub fn item(&self) -> Option<&Self> {
        match self {
            Self::List(item) | Self::Map(item) => Some(item),
            _ => None,
        }
    }

    /// A type that a value can have, and that a property of this type takes.
    pub fn closed(&self) -> Self {
        match self {
            Self::OpenEnum(id) => Self::Enum(*id),
            Self::Never | Self::Null => Self::Any,
            Self::Optional(ty) => Self::Optional(ty.closed().into()),
            Self::List(item) => item.closed().list(),
            Self::Map(item) => item.closed().map(),
            ty => ty.clone(),
        }
    }

    /// The type that is left once every list, map and optional is taken off.
    pub fn innermost(&self) -> &Self {
        match self {
            Self::Optional(ty) | Self::List(ty) | Self::Map(ty) => ty.innermost(),
            ty => ty,
        }
    }

    /// The list that declares the fields of an object, or of a function's result.
    pub fn fields(&self) -> Option<List> {
        match self {
            Self::Object(id) => Some(List::Fields(*id)),
            Self::Result(id) => Some(List::Results(*id)),
            _ => None,
        }
    }

    pub fn is_scalar(&self) -> bool {
        matches!(self, Self::Bool | Self::Int | Self::Number | Self::String)
    }

    pub fn is_resource(&self) -> bool {
        matches!(
            self,
            Self::Resource(_)
                | Self::Component(_)
                | Self::Group
                | Self::StackReference
                | Self::Stash
                | Self::UntypedResource
        )
    }

    /// Whether the engine can be sent a value of this type.
    pub fn is_data(&self) -> bool {
        match self.innermost() {
            Self::Resource(_) => true,
            Self::Hook { .. } | Self::HookArgs | Self::Error | Self::Nothing => false,
            ty => !ty.is_resource(),
        }
    }

    /// Whether this type is, or holds, an object, a union or an enum that a schema declares.
    pub fn is_declared(&self) -> bool {
        matches!(
            self.innermost(),
            Self::Object(_) | Self::Union(_) | Self::Enum(_)
        )
    }

    /// Whether this type is, or holds, an object that the program declares.
    pub fn holds_struct(&self) -> bool {
        matches!(self.innermost(), Self::Struct(_))
    }

    /// The narrowest type that holds the values of both this type and `other`.
    pub fn unify(&self, other: &Self) -> Self {
        match (self, other) {
            (a, b) if a == b => a.clone(),
            (Self::Never, ty) | (ty, Self::Never) => ty.clone(),
            (Self::Null, ty) | (ty, Self::Null) => ty.clone().optional(),
            (Self::Optional(a), b) | (b, Self::Optional(a)) => a.unify(b.present()).optional(),
            (Self::Int, Self::Number) | (Self::Number, Self::Int) => Self::Number,
            (Self::Enum(_), ty) | (ty, Self::Enum(_)) if ty.is_scalar() => ty.clone(),
            (
                Self::Asset | Self::Archive | Self::AssetOrArchive,
                Self::Asset | Self::Archive | Self::AssetOrArchive,
            ) => Self::AssetOrArchive,
            (Self::List(a), Self::List(b)) => a.unify(b).list(),
            (Self::Map(a), Self::Map(b)) => a.unify(b).map(),
            _ => Self::Any,
        }
    }

    /// The type in words, for messages.
    pub fn describe(&self, ir: &Ir) -> String {
        let words = match self {
            Self::Never | Self::Any => "any",
            Self::Null => "null",
            Self::Bool => "boolean",
            Self::Int => "integer",
            Self::Number => "number",
            Self::String => "string",
            Self::Asset | Self::AssetOrArchive => "asset",
            Self::Archive => "archive",
            Self::Struct(_) => "object",
            Self::Component(_) | Self::Group => "component",
            Self::StackReference => "stack reference",
            Self::Stash => "stash",
            Self::UntypedResource => "resource",
            Self::Hook {
                is_for_errors: true,
            } => "error hook",
            Self::Hook { .. } => "resource hook",
            Self::HookArgs => "a hook's arguments",
            Self::Error => "error",
            Self::Nothing => "nothing",
            Self::Optional(ty) => return ty.describe(ir),
            Self::List(item) => return format!("list of {}", item.describe(ir)),
            Self::Map(item) => return format!("map of {}", item.describe(ir)),
            Self::Object(id) => return format!("`{}`", ir[*id].decl.token),
            Self::Enum(id) | Self::OpenEnum(id) => return format!("`{}`", ir[*id].decl.token),
            Self::Result(id) => return format!("the result of `{}`", ir[*id].decl.token),
            Self::Resource(id) => return format!("resource `{}`", ir[*id].decl.token),
            Self::Union(union) => {
                return Vec::from_iter(union.members().map(|member| member.describe(ir)))
                    .join(" or ");
            }
        };
        words.to_owned()
    }
}
