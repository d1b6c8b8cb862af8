//! Inputs with their types erased.

use std::collections::BTreeMap;
use std::fmt;

use crate::sdk::Field;
use crate::{Output, Value};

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
