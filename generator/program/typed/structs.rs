//! The object types that a program declares for its settings and its components' inputs.

use super::Expr;
use crate::ir::{Id, Table};
use crate::program::ty::Ty;

#[derive(Debug)]
pub struct Struct {
    /// The words to make the struct's name from. Several structs may have the same words.
    pub name: String,
    pub attributes: Table<Attribute>,
}

pub type StructId = Id<Struct>;

#[derive(Debug)]
pub struct Attribute {
    pub key: String,
    /// An optional type, or the untyped one.
    pub ty: Ty,
}

pub type AttributeId = Id<Attribute>;

/// What an object that is written out gives to one attribute.
#[derive(Debug, Clone, PartialEq)]
pub struct AttributeValue {
    pub attribute: AttributeId,
    pub value: Expr,
}
