//! A resource's properties, given as one value.

use std::collections::BTreeMap;

use crate::input::{IntoNode, Node, Record};
use crate::sdk::Field;
use crate::{Complete, Error, IntoInput, Result, Value};

/// Args whose properties are the entries of one object. [`properties`] makes them.
#[derive(Debug, Clone)]
pub struct Properties(Node);

/// Gives each property of `args` the entry of `object` that has its name in the schema, as YAML's
/// `properties: ${object}` does. A property that `args` has a value for keeps it.
///
/// The entries are sent unconverted, so it is the provider that reports a missing or mistyped one.
/// An entry that names no property fails the resource.
pub fn properties(args: impl IntoNode, object: impl IntoInput<Value>) -> Properties {
    let (fields, mut values) = match args.into_node() {
        Node::Record(Record { fields, values }) => (fields, values),
        _ => Default::default(),
    };
    let object = object.into_node().into_output(|object, _| object);
    let entries = object.try_map(|object| known_entries(object, fields));
    for field in fields.iter().filter(|field| field.constant.is_none()) {
        let entry = entries.map(|mut entries| entries.remove(field.wire).unwrap_or_default());
        values.entry(field.wire).or_insert(entry.into_node());
    }
    Properties(Node::Record(Record { fields, values }))
}

fn known_entries(object: Value, fields: &[Field]) -> Result<BTreeMap<String, Value>> {
    let Value::Object(entries) = object else {
        return Err(Error::new("the properties are not an object"));
    };
    let is_known = |key: &str| fields.iter().any(|field| field.wire == key);
    match entries.keys().find(|key| !is_known(key)) {
        Some(key) => Err(Error::new(format_args!("there is no property `{key}`"))),
        None => Ok(entries),
    }
}

impl IntoNode for Properties {
    fn into_node(self) -> Node {
        self.0
    }
}

#[diagnostic::do_not_recommend]
impl<A> Complete<A> for Properties {}
