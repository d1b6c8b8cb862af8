//! The resources, functions and types that a file defines, with all that the printers need.

use std::borrow::Cow;

use super::{Getter, Path, Setter, Type};
use crate::ir::{Constant, Preset, ResourceKind, Scalar};

pub enum Definition<'a> {
    Resource(Resource<'a>),
    Function(Function<'a>),
    Object(Struct<'a>, Option<Args<'a>>),
    Alias(Alias<'a>),
    Abbreviation(Abbreviation<'a>),
    Enum(Enum<'a>),
    Union(Union<'a>),
    Config(Vec<Documented<'a, Variable<'a>>>),
}

impl<'a> Definition<'a> {
    /// The definition's docs, if it is a resource or a function.
    pub(super) fn member_docs(&mut self) -> Option<&mut Docs<'a>> {
        match self {
            Self::Resource(resource) => Some(&mut resource.docs),
            Self::Function(function) => Some(&mut function.call.docs),
            _ => None,
        }
    }
}

/// An item's docs, in Markdown that is safe in rustdoc.
#[derive(Default)]
pub struct Docs<'a> {
    /// The paragraphs of the docs. No paragraph is empty.
    pub paragraphs: Vec<Cow<'a, str>>,
    /// The item's spelling on the wire, by which rustdoc's search finds it too.
    pub alias: Option<&'a str>,
    pub deprecation: Option<Cow<'a, str>>,
}

pub type Documented<'a, T> = (Docs<'a>, T);

pub struct Resource<'a> {
    pub docs: Docs<'a>,
    pub name: &'a str,
    pub token: &'a str,
    pub kind: ResourceKind,
    pub presets: Vec<Preset<'a>>,
    pub getters: Vec<Documented<'a, Getter<'a>>>,
    pub methods: Vec<Call<'a>>,
    pub args: Args<'a>,
    /// The args by which an existing resource is looked up, if that is possible.
    pub state: Option<Args<'a>>,
}

pub struct Function<'a> {
    pub call: Call<'a>,
    /// The function's search alias, as in [`Docs`].
    pub alias: Option<&'a str>,
    pub with_options: Documented<'a, &'a str>,
}

/// What a function and a method have in common.
pub struct Call<'a> {
    pub docs: Docs<'a>,
    pub name: String,
    pub token: Token<'a>,
    pub inputs: Inputs<'a>,
    pub reply: Reply<'a>,
}

/// The constant that holds a call's token.
pub struct Token<'a> {
    pub docs: Docs<'a>,
    pub name: String,
    pub value: &'a str,
}

pub enum Inputs<'a> {
    Args(Args<'a>),
    /// Each input is a parameter of its own. A call with no inputs has this form too.
    Positional(Vec<Setter<'a>>, Vec<Row<'a>>),
}

pub enum Reply<'a> {
    Nothing,
    /// A struct of the function's own.
    Struct(Struct<'a>),
    /// The whole reply, as an object type.
    Object(Type<'a>),
    /// The reply's single entry.
    Entry(Type<'a>),
}

/// An object type, or a function's result.
pub struct Struct<'a> {
    pub docs: Docs<'a>,
    pub name: &'a str,
    pub fields: Vec<Documented<'a, Getter<'a>>>,
    pub rows: Vec<Row<'a>>,
    /// Whether the struct nests so deeply that the code which reads it must be compiled in the
    /// SDK's crate, and not in the user's.
    pub is_deep: bool,
    /// Whether a setter takes an untyped value in place of the struct's args.
    pub is_open: bool,
}

/// A builder, with a type parameter for each required property.
pub struct Args<'a> {
    pub docs: Docs<'a>,
    pub name: &'a str,
    pub setters: Vec<Documented<'a, Setter<'a>>>,
    /// The type parameters, in the order of the required setters.
    pub markers: Vec<Marker>,
    pub table: ArgsTable<'a>,
}

/// The type parameter that says whether a setter has been called.
pub struct Marker {
    pub name: String,
    pub setter: String,
}

/// Where an args type has the table that tells the runtime of its properties.
pub enum ArgsTable<'a> {
    Own(Vec<Row<'a>>),
    /// The args type uses the table of the struct that it builds, which has this name.
    Shared(&'a str),
}

/// What the runtime is told of a property.
pub struct Row<'a> {
    pub wire: &'a str,
    /// The property's key in dict-style args.
    pub key: String,
    pub ty: Type<'a>,
    pub is_required: bool,
    pub is_secret: bool,
    /// Whether a change replaces the resource. Only a provider crate says so.
    pub replaces: bool,
    pub constant: Option<&'a Constant>,
    pub default: Option<&'a Constant>,
    pub environment: &'a [String],
}

/// An object type, an enum or a union that shares the definition of a twin.
pub struct Alias<'a> {
    pub docs: Docs<'a>,
    pub name: &'a str,
    pub target: Path<'a>,
    pub args: Option<ArgsAlias<'a>>,
    /// The number of the [`Abbreviation`] that stands for the targets, if the file has one.
    pub abbreviation: Option<usize>,
}

/// Short names for a struct and its args, private to one file.
pub struct Abbreviation<'a> {
    pub number: usize,
    pub target: Path<'a>,
    pub args: Option<Path<'a>>,
}

pub struct ArgsAlias<'a> {
    pub name: &'a str,
    pub target: Path<'a>,
}

pub struct Enum<'a> {
    pub docs: Docs<'a>,
    pub name: &'a str,
    pub scalar: Scalar,
    pub variants: Vec<Documented<'a, Value<'a>>>,
}

/// A variant of an enum.
pub struct Value<'a> {
    pub name: String,
    pub sent_as: &'a Constant,
}

pub struct Union<'a> {
    pub docs: Docs<'a>,
    pub name: &'a str,
    pub variants: Vec<Variant<'a>>,
    pub discriminator: Option<&'a str>,
    /// The types that the union's setter takes, with no repeats.
    pub takes: Vec<Taken<'a>>,
}

pub struct Variant<'a> {
    pub name: &'a str,
    pub holds: Type<'a>,
    pub input: Type<'a>,
    /// The values of the discriminator that choose this variant.
    pub tags: &'a [String],
}

/// Something that a union's setter takes.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Taken<'a> {
    Exactly(Type<'a>),
    /// An array of exactly this type.
    Array(Type<'a>),
    /// An array of pairs of a key and exactly this type.
    ArrayOfPairs(Type<'a>),
    /// Any list of inputs of this type.
    Lists(Type<'a>),
    /// Any map whose values are inputs of this type.
    Maps(Type<'a>),
    /// Any list of pairs of a key and an input of this type.
    Pairs(Type<'a>),
    /// The args type at `path`, once it is complete. It has `markers` type parameters.
    Args {
        path: Path<'a>,
        markers: usize,
        builds: Path<'a>,
    },
}

/// The getter of a config variable.
pub struct Variable<'a> {
    pub name: String,
    pub row: Row<'a>,
}
