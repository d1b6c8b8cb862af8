//! What a preview knows of a resource's outputs.

use std::collections::BTreeMap;

use super::check::{check, error_of};
use crate::resource::spelling::field;
use crate::sdk::{Field, Ty};
use crate::{Error, IntoInput, Plain, Result, Value, gather};

/// The outputs that a preview expects of a `create` or an `update`, for a provider's `preview` to
/// adjust.
///
/// An output starts as the input of the same name, if that is set. Every other output starts as
/// unknown, so a resource that takes it is shown as changing too.
///
/// Each method takes an output's name, as the schema or Rust spells it. A name that the schema
/// lacks, or a value of the wrong type, fails the request.
pub struct Preview {
    fields: &'static [Field],
    outputs: BTreeMap<String, Value>,
    /// The stored outputs, if the resource exists.
    old: Option<Value>,
    mistake: Option<Error>,
}

impl Preview {
    pub(super) fn new(fields: &'static [Field], inputs: &Value, old: Option<Value>) -> Self {
        let output = |field: &Field| {
            let input = inputs.get(field.wire).cloned();
            let fitting = input.filter(|input| check((field.ty)(), input.clone()).is_ok());
            (field.wire.to_owned(), fitting.unwrap_or(Value::Unknown))
        };
        Self {
            fields,
            outputs: gather(fields.iter().map(output)),
            old,
            mistake: None,
        }
    }

    /// Says what the output `name` will be.
    pub fn set(&mut self, name: &str, value: impl IntoInput<Value> + Plain) {
        let value = Value::of(value);
        self.put(name, |field| match value {
            Value::Null => Ok(value),
            value => check((field.ty)(), value).map_err(error_of),
        });
    }

    /// Says that an `update` does not change the output `name`. For a `create` it does nothing.
    pub fn keep(&mut self, name: &str) {
        let known = self.old.clone();
        let known = known.unwrap_or_else(|| Value::Object(self.outputs.clone()));
        self.put(name, |field| Ok(known[field.wire].clone()));
    }

    /// Says that the output `name` cannot be foreseen, although an input has its name.
    pub fn unknown(&mut self, name: &str) {
        self.put(name, |_| Ok(Value::Unknown));
    }

    fn put(&mut self, name: &str, value: impl FnOnce(&Field) -> Result<Value>) {
        let field = field(name, Ty::Object(self.fields));
        let field = field.ok_or_else(|| Error::new("the schema has no such output"));
        match field.and_then(|field| Ok((field.wire, value(field)?))) {
            Ok((wire, value)) => _ = self.outputs.insert(wire.to_owned(), value),
            Err(error) => _ = (self.mistake).get_or_insert(error.context(format_args!("`{name}`"))),
        }
    }

    pub(super) fn into_outputs(mut self) -> Result<Value> {
        if let Some(error) = self.mistake {
            return Err(error.context("the provider's `preview` is wrong"));
        }
        Ok(Value::object(self.fields.iter().map(|field| {
            let value = self.outputs.remove(field.wire).unwrap_or_default();
            (field.wire, field.conceal(value))
        })))
    }
}

impl std::fmt::Debug for Preview {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Preview").finish_non_exhaustive()
    }
}
