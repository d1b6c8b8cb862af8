//! A resource, as a provider returns it and as the stack stores it.

use crate::sdk::{Data, Reader, coerce};
use crate::{Error, Result, Value};

use super::check::with_defaults;

/// A resource that `create` has made.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Created<Outputs> {
    /// What the provider finds the resource by.
    pub id: String,
    /// The resource's outputs.
    pub outputs: Outputs,
}

impl<Outputs> Created<Outputs> {
    /// Describes a new resource.
    ///
    /// `id` must tell the resource from every other of its type. If it holds a secret, the state
    /// keeps it encrypted, and programs get a stand-in for it.
    pub fn new(id: impl Into<String>, outputs: Outputs) -> Self {
        let id = id.into();
        Self { id, outputs }
    }
}

/// A resource that exists: as the stack last saw it, or as `read` finds it.
///
/// A stack may be older than the schema. A property that it lacks has its default, or else the
/// empty value of its type.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct State<Inputs, Outputs> {
    /// What the provider finds the resource by.
    pub id: String,
    /// The inputs that describe the resource.
    pub inputs: Inputs,
    /// The resource's outputs.
    pub outputs: Outputs,
    /// Whether the last `create` or `update` failed after a
    /// [checkpoint](super::Operation::checkpoint). The resource may then not match `inputs`, which
    /// are those that the `create` was given, or those from before the `update`.
    pub is_half_made: bool,
    pub(super) birth: Birth,
}

/// What the runtime notes of a resource when it is created. An imported one has none of it.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Birth {
    /// In milliseconds since 1970. It tells a replacement from the old resource if they share an id.
    pub time: Option<i64>,
    /// What the engine has in place of an id that holds a secret, since it keeps ids in plain text.
    pub stand_in: Option<String>,
}

impl<Inputs, Outputs> State<Inputs, Outputs> {
    /// Describes a resource that `read` has found.
    pub fn new(id: impl Into<String>, inputs: Inputs, outputs: Outputs) -> Self {
        Self {
            id: id.into(),
            inputs,
            outputs,
            is_half_made: false,
            birth: Birth::default(),
        }
    }
}

/// A resource's state under wire names, with its secrets marked.
pub(super) type Stored = State<Value, Value>;

impl Stored {
    /// The id that the engine and programs know the resource by.
    pub(super) fn public_id(&self) -> String {
        self.birth.stand_in.as_ref().unwrap_or(&self.id).clone()
    }

    pub(super) fn typed<Inputs: Data, Outputs: Data>(&self) -> Result<State<Inputs, Outputs>> {
        let unreadable = |error: Error| error.context("the stored state does not fit the schema");
        Ok(State {
            id: self.id.clone(),
            inputs: inputs(&self.inputs).map_err(unreadable)?,
            outputs: typed(&self.outputs).map_err(unreadable)?,
            is_half_made: self.is_half_made,
            birth: Birth::default(),
        })
    }
}

/// Reads inputs that may have been stored before the schema had some of its defaults.
pub(super) fn inputs<T: Data>(value: &Value) -> Result<T> {
    typed(&with_defaults(T::ty(), value.clone()))
}

/// Reads a value in which nothing is unknown. What is missing reads as empty.
pub(super) fn typed<T: Data>(value: &Value) -> Result<T> {
    let value = coerce(value.clone(), T::ty(), false);
    let read = Reader::read(None, Default::default(), &value)?;
    (read.value).ok_or_else(|| Error::new("a value is not known yet"))
}

/// Typed data under wire names, with the schema's secrets marked.
pub(super) fn untyped(data: &dyn Data) -> Value {
    crate::compute::flatten(data.write())
}
