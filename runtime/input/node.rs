//! Inputs with their types erased.

use std::collections::BTreeMap;
use std::fmt;

use crate::resolve::Resolver;
use crate::sdk::{Data, Field, Reader};
use crate::tasks::Tasks;
use crate::{Error, Output, Value};

/// A tree of values, any part of which may still be on its way.
#[derive(Clone)]
#[doc(hidden)]
pub enum Node {
    Value(Value),
    Array(Vec<Node>),
    Map(BTreeMap<String, Node>),
    Record(Record),
    Output(Output<Node>),
}

/// The properties of an object type, and those of them that are set.
#[derive(Clone)]
pub struct Record {
    pub(crate) fields: &'static [Field],
    pub(crate) values: BTreeMap<&'static str, Node>,
}

impl Node {
    pub(crate) const EMPTY: Self = Self::Map(BTreeMap::new());

    /// The table of an args type.
    pub(crate) fn fields(&self) -> Option<&'static [Field]> {
        match self {
            Self::Record(record) => Some(record.fields),
            _ => None,
        }
    }

    /// Waits for every part, in the program that runs on this thread, and reads the whole.
    pub(super) fn into_output<T: Data + Clone + Send + Sync + 'static>(self) -> Output<T> {
        let Some(ctx) = Tasks::current().and_then(|tasks| tasks.context()) else {
            return Output::ready(None, Err(Error::no_program()));
        };
        let now = ctx.graph().now();
        ctx.output(|ctx| async move {
            let (value, dependencies) = Resolver::sourced_value(&ctx, now, self).await?;
            let mut read = Reader::read(&ctx, "", &value)?;
            ctx.tasks().secrets().note_within(&value, read.secret);
            read.dependencies = dependencies;
            Ok(read)
        })
    }

    /// Makes null whatever was null in the reply that this was read from. An absent list or map stays
    /// empty, since that is how providers send an empty one.
    pub(crate) fn restore_nulls(&mut self, reply: &Value) {
        match self {
            Self::Array(items) => {
                for (index, item) in items.iter_mut().enumerate() {
                    item.restore_nulls(&reply[index]);
                }
            }
            Self::Map(entries) => {
                for (key, entry) in entries {
                    entry.restore_nulls(&reply[key.as_str()]);
                }
            }
            _ if reply.is_null() => *self = Self::Value(Value::Null),
            Self::Record(record) => {
                for (wire, value) in &mut record.values {
                    value.restore_nulls(&reply[*wire]);
                }
            }
            Self::Value(_) | Self::Output(_) => {}
        }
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
            Self::Value(_) | Self::Output(_) => false,
        }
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
        }
    }
}
