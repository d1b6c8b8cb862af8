//! What a file of a provider crate defines, with all that the printers need.

use crate::backend::rust::model::definitions::{Args, Docs, Documented, Row, Struct, Union};
use crate::backend::rust::model::{Path, Type};

pub enum Definition<'a> {
    Resource(Resource<'a>),
    Function(Function<'a>),
    Routine(Routine<'a>),
    /// An object type as a struct that can be built, and the SDK's type that it is an input for.
    Object(Struct<'a>, Path<'a>),
    /// A union of such structs, and the SDK's type that it is an input for.
    Union(Union<'a>, Path<'a>),
    /// An enum of the SDK, or the crate's own `Config`.
    Export(Path<'a>),
}

/// The trait that a provider implements for one member of its schema.
pub struct Contract<'a> {
    pub docs: Docs<'a>,
    pub name: &'a str,
    pub token: &'a str,
    /// The member in words, such as "the resource `notes:index:Note`".
    pub subject: String,
}

pub struct Resource<'a> {
    pub contract: Contract<'a>,
    pub inputs: Struct<'a>,
    pub outputs: Struct<'a>,
    /// The alias for the resource's id, inputs and outputs together.
    pub state: Documented<'a, &'a str>,
}

pub struct Function<'a> {
    pub contract: Contract<'a>,
    pub inputs: Struct<'a>,
    pub reply: Reply<'a, Struct<'a>>,
}

/// A component or a method. Its body is a program, so it has the SDK's types.
pub struct Routine<'a> {
    pub contract: Contract<'a>,
    /// The resource, if this is its method.
    pub receiver: Option<Path<'a>>,
    pub inputs: Arguments<'a>,
    pub reply: Reply<'a, Args<'a>>,
}

pub enum Reply<'a, Own> {
    Nothing,
    /// A type of the member's own.
    Own(Own),
    /// The whole reply, as an object type.
    Object(Type<'a>),
    /// The reply's single entry.
    Entry(Type<'a>),
}

/// The inputs of a [`Routine`].
pub struct Arguments<'a> {
    pub docs: Docs<'a>,
    pub name: &'a str,
    pub fields: Vec<Documented<'a, Argument<'a>>>,
    pub rows: Vec<Row<'a>>,
}

pub struct Argument<'a> {
    pub name: String,
    pub wire: &'a str,
    pub form: Form<'a>,
}

/// How much of an input is at hand, and how much is in outputs.
pub enum Form<'a> {
    Plain(Type<'a>),
    Output(Type<'a>),
    Option(Box<Self>),
    Vec(Box<Self>),
    Map(Box<Self>),
}

/// What ties the crate together: the trait `Provider`, its settings, and the entry points.
pub struct Entry<'a> {
    pub config: Struct<'a>,
    /// The trait and the inputs of every member.
    pub members: Vec<[Path<'a>; 2]>,
}
