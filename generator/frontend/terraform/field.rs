//! One view of the three ways in which Terraform describes an object: a block, an attribute's nested
//! type, and an object type constraint.

use super::document::{Attribute, Block, NestedBlock, Nesting, ObjectType, Type};
use super::{inflect, names};
use crate::spec::Entries;

#[derive(Clone, Copy)]
pub enum Body<'a> {
    Block(&'a Block),
    Attributes(&'a Entries<Attribute>),
    Constraint(&'a ObjectType),
}

/// An attribute or a nested block.
pub struct Field<'a> {
    /// Terraform's name for the field.
    pub key: &'a str,
    /// Pulumi's name for the field.
    pub name: String,
    pub ty: FieldType<'a>,
    pub traits: Traits<'a>,
}

#[derive(Default)]
pub struct Traits<'a> {
    pub required: bool,
    pub optional: bool,
    pub computed: bool,
    pub sensitive: bool,
    pub write_only: bool,
    /// Whether the field is a set, which is a list to Pulumi.
    pub is_set: bool,
    pub description: Option<&'a str>,
    pub deprecation: Option<&'a str>,
}

/// A field's type, as Pulumi sees it.
pub enum FieldType<'a> {
    Boolean,
    Number,
    String,
    Any,
    List(Box<FieldType<'a>>),
    Map(Box<FieldType<'a>>),
    Object(Body<'a>),
    /// The attribute has neither `type` nor `nested_type`.
    Missing,
}

impl<'a> Body<'a> {
    /// The fields, sorted by key.
    pub fn fields(self) -> Vec<Field<'a>> {
        let mut fields: Vec<_> = match self {
            Self::Block(block) => block
                .attributes
                .iter()
                .map(Field::attribute)
                .chain(block.block_types.iter().map(Field::block))
                .collect(),
            Self::Attributes(attributes) => attributes.iter().map(Field::attribute).collect(),
            Self::Constraint(object) => object
                .attributes
                .iter()
                .map(|(key, ty)| Field::member(object, key, ty))
                .collect(),
        };
        fields.sort_by_key(|field| field.key);
        for list in fields
            .iter_mut()
            .filter(|field| matches!(field.ty, FieldType::List(_)))
        {
            let plural = inflect::plural(list.key);
            if !self.has(&plural) {
                list.name = names::camel_case(&plural);
            }
        }
        fields
    }

    pub fn has(self, key: &str) -> bool {
        match self {
            Self::Block(block) => {
                block.attributes.get(key).is_some() || block.block_types.get(key).is_some()
            }
            Self::Attributes(attributes) => attributes.get(key).is_some(),
            Self::Constraint(object) => object.attributes.get(key).is_some(),
        }
    }

    /// The JSON keys that lead from this body to the field `key`, and from there to its own body.
    pub fn steps(self, key: &'a str) -> ([&'a str; 2], &'a str) {
        match self {
            Self::Block(block) if block.attributes.get(key).is_none() => {
                (["block_types", key], "block")
            }
            Self::Constraint(_) => (["type", key], ""),
            _ => (["attributes", key], "nested_type"),
        }
    }
}

impl<'a> Field<'a> {
    pub fn new(key: &'a str, ty: FieldType<'a>, traits: Traits<'a>) -> Self {
        let name = names::camel_case(key);
        Self {
            key,
            name,
            ty,
            traits,
        }
    }

    fn attribute((key, attribute): (&'a str, &'a Attribute)) -> Self {
        let ty = match (&attribute.nested_type, &attribute.ty) {
            (Some(nested), _) => {
                FieldType::nested(nested.nesting_mode, Body::Attributes(&nested.attributes))
            }
            (None, Some(ty)) => FieldType::of(ty),
            (None, None) => FieldType::Missing,
        };
        let traits = Traits {
            required: attribute.required,
            optional: attribute.optional,
            computed: attribute.computed,
            sensitive: attribute.sensitive,
            write_only: attribute.write_only,
            is_set: match &attribute.nested_type {
                Some(nested) => matches!(nested.nesting_mode, Nesting::Set),
                None => matches!(attribute.ty, Some(Type::Set(_))),
            },
            description: attribute.description.as_deref(),
            deprecation: deprecation(attribute.deprecated, &attribute.deprecation_message),
        };
        Self::new(key, ty, traits)
    }

    fn block((key, nested): (&'a str, &'a NestedBlock)) -> Self {
        let nesting = match nested.nesting_mode {
            Nesting::List | Nesting::Set if nested.max_items == 1 => Nesting::Single,
            nesting => nesting,
        };
        let traits = Traits {
            required: nested.min_items > 0,
            optional: nested.min_items == 0,
            is_set: matches!(nesting, Nesting::Set),
            description: nested.block.description.as_deref(),
            deprecation: deprecation(nested.block.deprecated, &nested.block.deprecation_message),
            ..Traits::default()
        };
        Self::new(
            key,
            FieldType::nested(nesting, Body::Block(&nested.block)),
            traits,
        )
    }

    fn member(object: &ObjectType, key: &'a str, ty: &'a Type) -> Self {
        let optional = object
            .optional
            .binary_search_by_key(&key, String::as_str)
            .is_ok();
        Self::new(
            key,
            FieldType::of(ty),
            Traits {
                optional,
                is_set: matches!(ty, Type::Set(_)),
                ..Traits::default()
            },
        )
    }

    pub fn is_input(&self) -> bool {
        self.traits.optional || self.traits.required
    }
}

/// The deprecation message, if `deprecated` is set. Most providers give the flag alone, for which
/// the bridge writes "Deprecated".
pub fn deprecation(deprecated: bool, message: &Option<String>) -> Option<&str> {
    let message = message.as_deref().filter(|message| !message.is_empty());
    deprecated.then(|| message.unwrap_or("Deprecated"))
}

impl<'a> FieldType<'a> {
    fn of(ty: &'a Type) -> Self {
        match ty {
            Type::Bool => Self::Boolean,
            Type::Number => Self::Number,
            Type::String => Self::String,
            Type::Dynamic | Type::Tuple => Self::Any,
            Type::List(element) | Type::Set(element) => Self::List(Box::new(Self::of(element))),
            // The bridge takes a map of anything for a map of strings.
            Type::Map(element) => Self::Map(Box::new(match **element {
                Type::Dynamic => Self::String,
                _ => Self::of(element),
            })),
            Type::Object(object) => Self::Object(Body::Constraint(object)),
        }
    }

    fn nested(nesting: Nesting, body: Body<'a>) -> Self {
        let object = Self::Object(body);
        match nesting {
            Nesting::Single | Nesting::Group => object,
            Nesting::List | Nesting::Set => Self::List(Box::new(object)),
            Nesting::Map => Self::Map(Box::new(object)),
        }
    }
}
