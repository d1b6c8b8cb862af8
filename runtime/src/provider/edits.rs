//! Remembers how a provider's `check` changed the inputs, for a preview in which it cannot run.
//!
//! A name that it chose, or put in lower case, would otherwise seem to change and so to replace the
//! resource.

use std::collections::BTreeSet;

use super::check::is_internal;
use super::lifecycle::with_entry;
use crate::{Value, gather};

/// The entry of stored inputs that has, for each input that `check` changed, a list of what the
/// program gave. The list is empty if it gave nothing.
pub(super) const ORIGINALS: &str = "__originals";

pub(super) fn with_originals(checked: Value, given: &Value) -> Value {
    let is_edited =
        |name: &&str| !is_internal(name) && given[*name].reveal() != checked[*name].reveal();
    let original = |name| (name, Value::Array(Vec::from_iter(given.get(name).cloned())));
    let edited = keys([given, &checked]).into_iter().filter(is_edited);
    let originals = Vec::from_iter(edited.map(original));
    if originals.is_empty() {
        return checked;
    }
    let originals = Value::object(originals);
    with_entry(checked, ORIGINALS, originals)
}

/// Repeats the edits that `stored` inputs had, wherever the program gives what it gave then.
pub(super) fn edited_as(stored: &Value, given: Value) -> Value {
    let originals = &stored[ORIGINALS];
    let edited = |name| match originals.get(name) {
        Some(original) => {
            let original = original.item(0).unwrap_or(&Value::Null);
            merged(original, &stored[name], &given[name])
        }
        None => given[name].clone(),
    };
    object(keys([&given, originals]), edited)
}

/// `given`, with the change from `original` to `edited` in each part that is still the original.
fn merged(original: &Value, edited: &Value, given: &Value) -> Value {
    match (original, edited, given) {
        _ if given == original => edited.clone(),
        (Value::Object(_), Value::Object(_), Value::Object(_)) => {
            let entry = |key| merged(&original[key], &edited[key], &given[key]);
            object(keys([edited, given]), entry)
        }
        (Value::Array(originals), Value::Array(edits), Value::Array(items))
            if originals.len() == items.len() && edits.len() == items.len() =>
        {
            let item = |index: usize| merged(&originals[index], &edits[index], &items[index]);
            Value::Array((0..items.len()).map(item).collect())
        }
        _ => given.clone(),
    }
}

fn keys(objects: [&Value; 2]) -> BTreeSet<&str> {
    let entries = objects.into_iter().flat_map(Value::as_object).flatten();
    gather(entries.map(|(key, _)| key.as_str()))
}

fn object<'a>(keys: BTreeSet<&'a str>, entry: impl Fn(&'a str) -> Value) -> Value {
    let entries = keys.into_iter().map(|key| (key, entry(key)));
    Value::object(entries.filter(|(_, entry)| !entry.is_null()))
}
