//! Helpers for programs that were converted from PCL, for what Rust has no short way to say.

mod attempt;
mod nulls;
mod object;
mod untyped;

use std::collections::BTreeMap;
use std::panic::Location;

use tokio::runtime::Handle;

#[doc(inline)]
pub use crate::__pcl_object as object;
use crate::{Error, Output, Result, Value};
pub use attempt::{attempt, attempt_output, recover};
pub use nulls::{cast, nullable, optional, with_defaults, without_default};
#[doc(hidden)]
pub use object::{Attribute, deserialize_object};
pub use untyped::{entries, length, part, property, range, splat};

/// Returns the item of `list` at `index`, which wraps around at either end.
///
/// # Errors
///
/// If the list is empty.
pub fn element<T>(list: &[T], index: i64) -> Result<&T> {
    let position = index.checked_rem_euclid(list.len() as i64);
    let position = position.ok_or_else(|| Error::new("an empty list has no element"))?;
    Ok(&list[position as usize])
}

/// Converts a number to an integer.
///
/// # Errors
///
/// If `number` has a fraction, or is too large to be exact.
pub fn integer(number: f64) -> Result<i64> {
    Value::from(number).cast()
}

/// Returns the only one of `items`, or `None` if there is none.
///
/// # Errors
///
/// If there are several.
pub fn single_or_none<T>(items: impl IntoIterator<Item = T>) -> Result<Option<T>> {
    let mut items = items.into_iter();
    match (items.next(), items.next()) {
        (only, None) => Ok(only),
        _ => Err(Error::new("the list has more than one item")),
    }
}

/// Collects `entries` into a map, as a `for` without `...` does.
///
/// # Errors
///
/// If two entries have the same key. The error names the place of the call, and not the key, which
/// may come from a secret.
#[track_caller]
pub fn unique_keys<T>(
    entries: impl IntoIterator<Item = (String, T)>,
) -> Result<BTreeMap<String, T>> {
    let mut map = BTreeMap::new();
    for (index, (key, value)) in entries.into_iter().enumerate() {
        if map.insert(key, value).is_some() {
            let place = Location::caller();
            return Err(Error::new(format_args!(
                "{place}: the entry at index {index} has the key of an earlier one"
            )));
        }
    }
    Ok(map)
}

/// Like [`str::split`], but an empty `separator` gives each character of `text` and nothing else.
pub fn split<'a>(text: &'a str, separator: &str) -> impl Iterator<Item = &'a str> {
    let pieces = text.split(separator);
    pieces.filter(|piece| !(piece.is_empty() && separator.is_empty()))
}

/// Blocks a [hook](crate::Hook) until `output` has arrived, and returns its value even if that is
/// secret.
///
/// # Errors
///
/// If the output failed, or is unknown in a preview.
///
/// # Panics
///
/// In async code, which can await [`Output::plain`] instead.
pub fn wait<T: Clone + Send + Sync + 'static>(output: &Output<T>) -> Result<T> {
    Handle::try_current()?.block_on(output.unsecret().require_plain())
}
