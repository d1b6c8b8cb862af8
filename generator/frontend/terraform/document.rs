//! The output of `tofu providers schema -json`, mirrored with serde.
//!
//! Ephemeral resources, provider functions and resource identities are left out: the bridge serves
//! none of them.

use std::fmt;

use serde::de::{Error, IgnoredAny, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};

use crate::spec::Entries;

#[derive(Debug, Default, Deserialize)]
#[serde(default, expecting = "a Terraform provider schema")]
pub struct Schemas {
    pub format_version: Option<String>,
    /// Each provider's schema, by an address such as `registry.opentofu.org/hashicorp/random`.
    pub provider_schemas: Entries<Provider>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, expecting = "an object with a provider's schemas")]
pub struct Provider {
    pub provider: Schema,
    pub resource_schemas: Entries<Schema>,
    pub data_source_schemas: Entries<Schema>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, expecting = "an object with a `block`")]
pub struct Schema {
    pub block: Block,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, expecting = "a block")]
pub struct Block {
    pub attributes: Entries<Attribute>,
    pub block_types: Entries<NestedBlock>,
    pub description: Option<String>,
    pub deprecated: bool,
    pub deprecation_message: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(expecting = "a nested block")]
pub struct NestedBlock {
    pub nesting_mode: Nesting,
    #[serde(default)]
    pub block: Block,
    #[serde(default)]
    pub min_items: u64,
    #[serde(default)]
    pub max_items: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Nesting {
    Single,
    Group,
    List,
    Set,
    Map,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, expecting = "an attribute")]
pub struct Attribute {
    #[serde(rename = "type")]
    pub ty: Option<Type>,
    pub nested_type: Option<NestedType>,
    pub description: Option<String>,
    pub required: bool,
    pub optional: bool,
    pub computed: bool,
    pub sensitive: bool,
    pub write_only: bool,
    pub deprecated: bool,
    pub deprecation_message: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(expecting = "a nested type")]
pub struct NestedType {
    pub nesting_mode: Nesting,
    #[serde(default)]
    pub attributes: Entries<Attribute>,
}

/// A type constraint: a word such as `"string"`, or a list such as `["set", "number"]`.
#[derive(Debug)]
pub enum Type {
    Bool,
    Number,
    String,
    Dynamic,
    List(Box<Type>),
    Set(Box<Type>),
    Map(Box<Type>),
    Object(Box<ObjectType>),
    Tuple,
}

#[derive(Debug)]
pub struct ObjectType {
    pub attributes: Entries<Type>,
    /// The names of the optional attributes, sorted.
    pub optional: Vec<String>,
}

impl<'de> Deserialize<'de> for Type {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TypeVisitor)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Constructor {
    List,
    Set,
    Map,
    Object,
    Tuple,
}

struct TypeVisitor;

impl<'de> Visitor<'de> for TypeVisitor {
    type Value = Type;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(r#"a type: "bool", "number", "string", "dynamic", or a pair such as ["list", "string"]"#)
    }

    fn visit_str<E: Error>(self, word: &str) -> Result<Type, E> {
        match word {
            "bool" => Ok(Type::Bool),
            "number" => Ok(Type::Number),
            "string" => Ok(Type::String),
            "dynamic" => Ok(Type::Dynamic),
            _ => Err(E::invalid_value(Unexpected::Str(word), &self)),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<Type, A::Error> {
        let short = |length| A::Error::invalid_length(length, &self);
        let ty = match parts.next_element()?.ok_or_else(|| short(0))? {
            Constructor::List => Type::List(parts.next_element()?.ok_or_else(|| short(1))?),
            Constructor::Set => Type::Set(parts.next_element()?.ok_or_else(|| short(1))?),
            Constructor::Map => Type::Map(parts.next_element()?.ok_or_else(|| short(1))?),
            Constructor::Tuple => {
                parts.next_element::<Vec<Type>>()?.ok_or_else(|| short(1))?;
                Type::Tuple
            }
            Constructor::Object => {
                let attributes = parts.next_element()?.ok_or_else(|| short(1))?;
                let mut optional: Vec<String> = parts.next_element()?.unwrap_or_default();
                optional.sort();
                Type::Object(Box::new(ObjectType {
                    attributes,
                    optional,
                }))
            }
        };
        match parts.next_element::<IgnoredAny>()? {
            Some(_) => Err(A::Error::custom("this type has one part too many")),
            None => Ok(ty),
        }
    }
}
