//! Conversions between typed and untyped values, and waiting for an output's plain value.

use serde_core::{Deserialize, Deserializer};

use crate::input::{IntoNode, Node, Record};
use crate::sdk::{Data, Reader, coerce};
use crate::sendable::StandIns;
use crate::{Context, Error, Input, IntoInput, Output, Plain, Result, Value};

impl Value {
    /// Converts typed data, such as an SDK's struct or args, to a `Value`.
    ///
    /// Properties get their wire names, and those that the schema calls secret become
    /// [secrets](Self::Secret).
    ///
    /// `of` does not wait. An output inside `value` that has yet to arrive becomes
    /// [`Unknown`](Self::Unknown), and a deployment that sends it fails. Use [`json!`](crate::json)
    /// for data with outputs.
    pub fn of(value: impl IntoInput<Value> + Plain) -> Self {
        flatten(value.into_node())
    }

    /// Reads this value as a `T`: a `String`, `bool`, `i64` or `f64`, a type of an SDK, or an
    /// `Option`, `Vec` or `BTreeMap` of those.
    ///
    /// As in Pulumi's other languages, text is converted to a number or a boolean, and those to
    /// text. Secrets inside the value are revealed.
    ///
    /// No program need be running. A resource that is read outside one has its URN and its id, but
    /// its other outputs and its methods fail.
    ///
    /// ```
    /// # use provgen_runtime::{self as pulumi, prelude::*};
    /// assert_eq!(Value::from("7").cast::<i64>()?, 7);
    /// assert_eq!(Value::Null.cast::<Option<String>>()?, None);
    /// # Ok::<(), pulumi::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a part of the value has the wrong type or is unknown, or a required property is missing.
    pub fn cast<T: Data>(&self) -> Result<T> {
        let program = Context::current();
        let follows_yaml = program.as_ref().is_some_and(Context::follows_yaml);
        let value = coerce(self.reveal(), T::ty(), follows_yaml);
        Reader::read_strictly(program.as_ref(), &value)?.ok_or_else(unknown)
    }

    /// Returns the entry under `key`, if this value is an object that has one. Unlike indexing,
    /// this tells a missing entry from a null one.
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.as_object()?.get(key)
    }

    /// Returns the item at `index`, if this value is an array that has one.
    pub fn item(&self, index: usize) -> Option<&Value> {
        self.as_array()?.get(index)
    }

    /// Returns the items of an array, or the values of an object in the order of their keys.
    ///
    /// # Errors
    ///
    /// If this value is neither an array nor an object.
    pub fn values(&self) -> Result<Vec<Value>> {
        match self {
            Self::Array(items) => Ok(items.clone()),
            Self::Object(entries) => Ok(entries.values().cloned().collect()),
            other => Err(Error::new(format_args!(
                "expected a list or an object, found {}",
                other.kind()
            ))),
        }
    }
}

/// Deserializes whatever JSON can hold, so that a setting or another stack's output can be read as
/// a `Value`.
impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        serde_json::Value::deserialize(json).map(Self::from)
    }
}

/// Compares a value with what [`json!`](crate::json) built, as a test of [mocks](crate::mock) does.
/// A secret equals only a secret.
impl PartialEq<Input<Value>> for Value {
    fn eq(&self, other: &Input<Value>) -> bool {
        *self == flatten(other.clone().into_node())
    }
}

/// The value of a tree of inputs as it stands now, with no waiting.
pub(crate) fn flatten(node: Node) -> Value {
    match node {
        Node::Value(value) => value,
        Node::Gap(_) => Value::Null,
        Node::WithoutDefault(node) => flatten(*node),
        Node::Array(items) => Value::Array(items.into_iter().map(flatten).collect()),
        Node::Map(entries) => {
            Value::object(entries.into_iter().map(|(key, node)| (key, flatten(node))))
        }
        Node::Record(Record { fields, mut values }) => {
            let entries = fields.iter().filter_map(|field| {
                Some((
                    field.wire,
                    field.conceal(flatten(values.remove(field.wire)?)),
                ))
            });
            Value::object(entries.filter(|(_, value)| !value.is_null()))
        }
        Node::Output(output) => match output.peek() {
            Some(Ok(resolved)) => match resolved.value.map_or(Value::Unknown, flatten) {
                value if resolved.secret => Value::secret(value),
                value => value,
            },
            unfinished => {
                StandIns::note_early_unknown();
                // Peeking took the error as seen, and the caller cannot be told.
                if let (Some(Err(error)), Some(tasks)) = (unfinished, output.tasks()) {
                    tasks.fail(error);
                }
                Value::Unknown
            }
        },
    }
}

fn unknown() -> Error {
    Error::new("a value is needed that this preview does not know yet")
}

impl<T: Data + Clone + Send + Sync + 'static> Output<T> {
    /// Converts this output's value to a `U`, by the rules of [`Value::cast`].
    ///
    /// A null is no error here. Closures see the empty value of `U`, and a setter or an export
    /// still gets null. The returned output fails if the value has the wrong type.
    pub fn cast<U: Data + Clone + Send + Sync + 'static>(&self) -> Output<U> {
        let node = self.passed_on(|value| Ok(value.write()));
        node.into_output(|value, ctx| coerce(value, U::ty(), ctx.follows_yaml()))
    }
}

impl<T: Clone + Send + Sync + 'static> Output<T> {
    /// Waits for this output's value, and returns `None` if a preview does not know it.
    ///
    /// Use it where a value decides which resources there are. A resource that is built from the
    /// plain value does not depend on the resources that the value came from.
    ///
    /// ```
    /// # use example_showcase::compute::{GetImageArgs, Server, ServerArgs, get_image};
    /// # use provgen_runtime::{self as pulumi, mock::Mocks, prelude::*};
    /// # Mocks::new().run(async |ctx| {
    /// let image = get_image(&ctx, GetImageArgs::new().family("debian"));
    /// if let Some(image) = image.plain().await? {
    ///     for size in &image.sizes {
    ///         let args = ServerArgs::new().image_id(&image.image_id).size(size);
    ///         Server::new(&ctx, size.value(), args);
    ///     }
    /// }
    /// # Ok(())
    /// # })?;
    /// # Ok::<(), pulumi::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the output failed, or is secret: a secret's plain value could reach the state
    /// unencrypted.
    pub async fn plain(&self) -> Result<Option<T>> {
        match self.resolve().await? {
            resolved if resolved.secret => Err(Error::new(
                "a secret cannot be used as a plain value; call `unsecret` if it may be shown",
            )),
            resolved => Ok(resolved.value),
        }
    }

    /// Waits for this output's value, like [`plain`](Self::plain), and requires it to be known.
    ///
    /// # Errors
    ///
    /// If the output failed, is secret, or is unknown in a preview.
    pub async fn require_plain(&self) -> Result<T> {
        self.plain().await?.ok_or_else(unknown)
    }
}
