//! Inputs that keep the nulls which PCL allows in a value of any type.

use crate::input::{IntoNode, Node};
use crate::output::Name;
use crate::sdk::{Data, Reader, coerce};
use crate::{Context, Input, IntoInput, IntoOptionalInput, Output, Plain, Result, Value};

/// Makes an input from a value that may be `None`, or from an output of one. As an item of a list or
/// a map, `None` is sent as null. A component reads such an input with [`optional`].
pub fn nullable<T, Kind>(value: impl IntoOptionalInput<T, Kind>) -> Input<T> {
    Input::of_node(value.into_node())
}

/// Converts the input of a component to an output, which is `None` if the input is not given or is
/// null.
pub fn optional<T: Data + Clone + Send + Sync + 'static>(
    input: impl Into<Option<Input<T>>>,
) -> Output<Option<T>> {
    input.into().into_node().into_output(|value, _| value)
}

/// Makes the input of a property that has a default in its schema. If `value` is `None`, nothing is
/// sent, where the setter alone would send that default.
pub fn without_default<T, Kind>(value: impl IntoOptionalInput<T, Kind>) -> Input<T> {
    Input::of_node(Node::WithoutDefault(value.into_node().into()))
}

/// Makes the objects in `output` take the schema's defaults for the properties that they leave out,
/// where a setter alone would pass them on as they came. A property that is null stays null.
pub fn with_defaults<T: Clone + Send + Sync + 'static>(output: &Output<T>) -> Output<T> {
    output.then(|result| {
        let mut resolved = result?;
        resolved.origin.gaps.forget_left_out();
        Ok(resolved)
    })
}

/// Converts a plain `value` to an input of a `T`, by the rules of [`Value::cast`]. But a null in it
/// stays null, and a missing property is left for the provider to report.
///
/// ```
/// # use std::collections::BTreeMap;
/// # use provgen_runtime::{pcl, serde_json::json, Value};
/// let tags = Value::from(json!({ "floor": 1, "owner": null }));
/// let tags = pcl::cast::<BTreeMap<String, String>>(&tags)?;
/// assert_eq!(Value::from(json!({ "floor": "1", "owner": null })), tags.untyped());
/// # Ok::<(), provgen_runtime::Error>(())
/// ```
///
/// # Errors
///
/// If a part of `value` has the wrong type.
pub fn cast<T: Data>(value: impl IntoInput<Value> + Plain) -> Result<Input<T>> {
    let value = coerce(Value::of(value), T::ty(), false);
    let read = Reader::read::<T>(Context::current().as_ref(), Name::default(), &value)?;
    let node = match read.value {
        Some(typed) => read.origin.gaps.restore_written(&value, typed.write()),
        None => Node::Value(Value::Unknown),
    };
    Ok(Input::of_node(match read.secret {
        true => Node::Output(Output::known(node).to_secret()),
        false => node,
    }))
}
