//! Helpers for programs that were converted from Pulumi YAML, which must send what YAML sent. See
//! also [`Context::follow_yaml`].

mod properties;
mod setting;
mod text;

use std::collections::BTreeMap;

use crate::input::{IntoNode, Node};
use crate::sdk::Field;
use crate::transform::conceal::conceal;
use crate::{Context, IntoInput, Plain, Value};
pub use properties::{Properties, properties};
pub(crate) use setting::setting;
pub(crate) use text::{json, text};

/// An input that a setter of any type takes, and sends unconverted. [`as_is`] makes one.
#[derive(Debug, Clone)]
pub struct AsIs(Node);

/// Wraps `value` so that a setter of any type takes it, and sends it unconverted.
///
/// YAML sends a number where text is wanted, or one type of object for another, and leaves the rest
/// to the provider. The stack then holds that very value, so a converted one would show as a
/// change.
pub fn as_is(value: impl IntoInput<Value>) -> AsIs {
    AsIs(value.into_node())
}

impl IntoNode for AsIs {
    fn into_node(self) -> Node {
        self.0
    }
}

impl<T> IntoInput<T> for AsIs {}
impl Plain for AsIs {}

/// Drops null entries as YAML does, and marks the schema's secrets: a value from [`as_is`] has not
/// been through its type, which would have marked them.
pub(crate) fn finish_inputs(inputs: &mut BTreeMap<String, Value>, fields: &[Field], ctx: &Context) {
    drop_null_entries(inputs);
    for field in fields {
        if let Some(input) = inputs.get_mut(field.wire) {
            conceal(input, (field.ty)());
            ctx.tasks().secrets().note(input);
        }
    }
}

/// A stack output as YAML sends it: with no null entries, and secret as a whole if any part is.
pub(crate) fn export(mut value: Value) -> Value {
    if value.has_secret() {
        value = Value::secret(value);
    }
    drop_nulls_within(&mut value);
    value
}

/// Takes out each entry that is null, at any depth. A list keeps its nulls.
fn drop_null_entries(entries: &mut BTreeMap<String, Value>) {
    entries.retain(|_, entry| !entry.is_null());
    entries.values_mut().for_each(drop_nulls_within);
}

fn drop_nulls_within(value: &mut Value) {
    match value {
        Value::Object(entries) => drop_null_entries(entries),
        Value::Array(items) => items.iter_mut().for_each(drop_nulls_within),
        Value::Secret(inner) => drop_nulls_within(inner),
        _ => {}
    }
}
