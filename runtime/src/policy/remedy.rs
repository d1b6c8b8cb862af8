//! Applies remediations.
//!
//! They edit the inputs as the engine sent them. A [`Value`] has no place for some of what is there,
//! such as an asset's hash, whose loss would look like a change.

use super::property::Key;
use crate::grpc::{proto, wire};
use crate::input::Record;
use crate::sdk::Node;
use crate::sendable::Inspector;
use crate::{Error, Result, Value};

/// A new value for one place. Null unsets it.
pub struct Edit {
    pub(super) path: Vec<Key>,
    pub value: Value,
}

/// The value that an author's input stands for, with no program to wait in.
pub fn value_of(node: Node) -> Result<Value> {
    let value = resolve(node)?;
    if value.has_unknown() {
        return Err(Error::new("the new value is unknown"));
    }
    Inspector::default().check("the new value", &value)?;
    Ok(value)
}

fn resolve(node: Node) -> Result<Value> {
    Ok(match node {
        Node::Value(value) => value,
        Node::Gap(_) => Value::Null,
        Node::WithoutDefault(node) => resolve(*node)?,
        Node::Array(nodes) => Value::Array(nodes.into_iter().map(resolve).collect::<Result<_>>()?),
        Node::Map(nodes) => {
            let entries = nodes
                .into_iter()
                .map(|(key, node)| Ok((key, resolve(node)?)));
            Value::object(entries.collect::<Result<Vec<_>>>()?)
        }
        Node::Record(Record { fields, mut values }) => {
            let mut entries = Vec::new();
            for field in fields {
                let given = values.remove(field.wire).map(resolve).transpose()?;
                let given = given.filter(|value| !value.is_null());
                entries.extend(given.or(field.preset()).map(|value| (field.wire, value)));
            }
            Value::object(entries)
        }
        Node::Output(output) => {
            let resolved = output.peek().ok_or_else(Error::no_program)??;
            let value = resolved.value.map_or(Ok(Value::Unknown), resolve)?;
            if resolved.secret {
                Value::secret(value)
            } else {
                value
            }
        }
    })
}

/// Takes out `__defaults`, which bridged providers add to objects. It is no input, and the engine
/// sends it when it asks for remediations.
pub fn hide_defaults(inputs: &mut Value) {
    match inputs {
        Value::Secret(inner) => hide_defaults(inner),
        Value::Array(items) => items.iter_mut().for_each(hide_defaults),
        Value::Object(entries) => {
            entries.remove("__defaults");
            entries.values_mut().for_each(hide_defaults);
        }
        _ => {}
    }
}

/// Whether `inputs` are as `edits` would leave them. One edit may undo a part of an earlier one.
pub fn are_mended(inputs: &Value, edits: Vec<Edit>) -> bool {
    let mut edited = wire::encode(inputs.clone());
    let applied = (edits.into_iter()).try_for_each(|edit| edit.apply(&mut edited));
    let edited = applied.and_then(|()| wire::decode_object(edited.struct_value));
    edited.is_ok_and(|edited| edited.reveal() == inputs.reveal())
}

impl Edit {
    pub fn apply(self, inputs: &mut proto::Value) -> Result<()> {
        put(inputs, &self.path, self.value)
            .ok_or_else(|| Error::new("one remediation took away the place of a later one"))
    }
}

/// Makes the objects on the way. Returns `None` if something else is there.
fn put(place: &mut proto::Value, path: &[Key], value: Value) -> Option<()> {
    let Some((key, rest)) = path.split_first() else {
        *place = wire::encode(value);
        return Some(());
    };
    if wire::is_secret(place) {
        return put(
            place.struct_value.as_mut()?.fields.get_mut("value")?,
            path,
            value,
        );
    }
    // Only a provider's setting in JSON text has parts.
    if let Some(text) = &place.string_value {
        *place = wire::encode(serde_json::from_str::<serde_json::Value>(text).ok()?.into());
    }
    let key = match key {
        Key::Item(index) => {
            return put(
                place.list_value.as_mut()?.values.get_mut(*index)?,
                rest,
                value,
            );
        }
        Key::Property(key) | Key::Entry(key) => key,
    };
    if place.null_value.is_some() {
        if value.is_null() {
            return Some(());
        }
        *place = wire::encode(Value::Object(Default::default()));
    }
    let fields = &mut place.struct_value.as_mut()?.fields;
    if value.is_null() && (rest.is_empty() || !fields.contains_key(key)) {
        fields.remove(key);
        return Some(());
    }
    let inner = fields.entry(key.clone());
    put(
        inner.or_insert_with(|| wire::encode(Value::Null)),
        rest,
        value,
    )
}
