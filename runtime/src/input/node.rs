//! Inputs with their types erased.

use std::collections::BTreeMap;
use std::fmt;
use std::mem::take;

use crate::output::Gap;
use crate::resolve::Resolver;
use crate::sdk::{Data, Field, Reader};
use crate::{Context, Output, Result, Value, gather};

/// A tree of values, any part of which may still be on its way.
#[derive(Clone)]
#[doc(hidden)]
pub enum Node {
    Value(Value),
    Array(Vec<Node>),
    Map(BTreeMap<String, Node>),
    Record(Record),
    Output(Output<Node>),
    /// A provider's null. No default takes its place inside the object that it came in.
    Gap(Gap),
    /// The value of a property that is left out if that value is null, with no default in its place.
    WithoutDefault(Box<Node>),
}

/// The properties of an object type, and those of them that are set.
#[derive(Clone)]
pub struct Record {
    pub(crate) fields: &'static [Field],
    pub(crate) values: BTreeMap<&'static str, Node>,
}

impl Node {
    pub(crate) const EMPTY: Self = Self::Map(BTreeMap::new());

    /// The table of properties, if this node is an args type or an object.
    pub(crate) fn fields(&self) -> Option<&'static [Field]> {
        match self {
            Self::Record(record) => Some(record.fields),
            _ => None,
        }
    }

    /// Waits for every part of this node, in the program that runs on this thread. Then passes the
    /// whole value through `adapt`, and reads it as a `T`.
    pub(crate) fn into_output<T>(self, adapt: fn(Value, &Context) -> Value) -> Output<T>
    where
        T: Data + Clone + Send + Sync + 'static,
    {
        let Some(ctx) = Context::current() else {
            return Output::without_program();
        };
        let now = ctx.graph().now();
        ctx.output(|ctx| async move {
            let (value, origin, mut read) = Resolver::whole(&ctx, now, self).await?.open();
            let value = value.unwrap_or_default();
            let verbatim = ctx.follows_yaml().then(|| value.reveal().into());
            let value = adapt(value, &ctx);
            let typed = Reader::read(Some(&ctx), origin.name, &value);
            read.pass_on(typed.map_err(|error| read.traced(error))?);
            read.origin.verbatim = verbatim;
            read.origin.gaps.inherit(&origin.gaps, &value);
            ctx.tasks().secrets().note_within(&value, read.secret);
            Ok(read)
        })
    }

    /// Puts `node` where `path` leads, and says whether there is such a place.
    pub(crate) fn put(&mut self, path: &[String], node: Self) -> bool {
        let Some((key, rest)) = path.split_first() else {
            *self = node;
            return true;
        };
        self.unfold();
        let part = match self {
            Self::Gap(_) => return true,
            Self::Array(items) => key.parse().ok().and_then(|at: usize| items.get_mut(at)),
            // A typed map has no entry for a null.
            Self::Map(entries) if rest.is_empty() => {
                Some(entries.entry(key.clone()).or_insert(Self::EMPTY))
            }
            Self::Map(entries) => entries.get_mut(key),
            Self::Record(record) => record.values.get_mut(key.as_str()),
            Self::Value(_) | Self::Output(_) | Self::WithoutDefault(_) => None,
        };
        part.is_some_and(|part| part.put(rest, node))
    }

    /// Makes a node of each item or entry of a plain value.
    fn unfold(&mut self) {
        *self = match self {
            Self::Value(Value::Array(items)) => {
                Self::Array(take(items).into_iter().map(Self::Value).collect())
            }
            Self::Value(Value::Object(entries)) => {
                let entries = take(entries).into_iter();
                Self::Map(gather(
                    entries.map(|(key, value)| (key, Self::Value(value))),
                ))
            }
            _ => return,
        };
    }

    /// Whether a property that the schema calls secret has a value, at any depth.
    pub(crate) fn has_secret_field(&self) -> bool {
        match self {
            Self::Array(items) => items.iter().any(Self::has_secret_field),
            Self::Map(entries) => entries.values().any(Self::has_secret_field),
            Self::Record(Record { fields, values }) => {
                fields.iter().any(|field| match values.get(field.wire) {
                    None | Some(Self::Value(Value::Null)) => false,
                    Some(value) => field.secret || value.has_secret_field(),
                })
            }
            Self::WithoutDefault(node) => node.has_secret_field(),
            Self::Value(_) | Self::Output(_) | Self::Gap(_) => false,
        }
    }
}

impl<T: Clone + Send + Sync + 'static> Output<T> {
    /// The node that `write` makes of the value, with the provider's nulls back in it.
    pub(crate) fn passed_on(&self, write: fn(T) -> Result<Node>) -> Node {
        Node::Output(self.untouched(move |value, origin, node| {
            node.origin.name = origin.name.clone();
            let written = match &origin.verbatim {
                Some(verbatim) => Node::Value(verbatim.reveal()),
                None => write(value)?,
            };
            origin.gaps.restore(match written {
                Node::Value(Value::Null) => Node::Gap(Gap::optional(origin.name.clone())),
                node => node,
            })
        }))
    }
}

impl Record {
    pub(crate) fn debug(&self, name: &str, f: &mut fmt::Formatter) -> fmt::Result {
        let mut list = f.debug_struct(name);
        for field in self.fields {
            if let Some(node) = self.values.get(field.wire) {
                list.field(field.name, field.redact(node));
            }
        }
        list.finish()
    }
}

impl fmt::Debug for Node {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Value(value) => value.fmt(f),
            Self::Array(nodes) => nodes.fmt(f),
            Self::Map(nodes) => nodes.fmt(f),
            Self::Record(record) => record.debug("Args", f),
            Self::Output(output) => output.fmt(f),
            Self::Gap(_) => Value::Null.fmt(f),
            Self::WithoutDefault(node) => node.fmt(f),
        }
    }
}
