//! What PCL does with a value whose type is known only when the program runs.

use std::ops::Index;

use crate::{Context, Error, Output, ResourceHandle, Result, Value};

/// Returns each index of a list with its item, or each key of an object with its value.
///
/// # Errors
///
/// If `collection` is neither a list nor an object.
pub fn entries(collection: &Value) -> Result<Vec<(Value, Value)>> {
    let values = collection.values()?;
    Ok(match collection.as_object() {
        Some(object) => object
            .keys()
            .cloned()
            .map(Value::from)
            .zip(values)
            .collect(),
        None => (0_i64..).map(Value::from).zip(values).collect(),
    })
}

/// Returns the number of a list's items, of an object's entries or of a text's characters.
///
/// # Errors
///
/// If `value` is none of those. Also if it is text with a character from U+0300 on: several of
/// those may show as one, and telling that takes Unicode's tables.
pub fn length(value: &Value) -> Result<usize> {
    match value {
        Value::String(text) if text.chars().all(|c| c < '\u{300}') => {
            Ok(text.chars().count() - text.matches("\r\n").count())
        }
        Value::String(_) => Err(Error::new(
            "the length of this text needs the crate `unicode-segmentation`",
        )),
        collection => Ok(collection.values()?.len()),
    }
}

/// Returns the item of a list or the entry of an object that `key` selects. A number may be written
/// as text, and text as a number.
pub fn part<'a>(collection: &'a Value, key: &Value) -> Option<&'a Value> {
    match collection {
        Value::Array(items) => items.get(usize::try_from(key.cast::<i64>().ok()?).ok()?),
        _ => collection.get(&key.cast::<String>().ok()?),
    }
}

/// Returns the [part](crate::pcl::part) that `key` selects, or null if there is none.
impl Index<&Value> for Value {
    type Output = Value;

    fn index(&self, key: &Value) -> &Value {
        part(self, key).unwrap_or(&Value::Null)
    }
}

/// Like indexing, for a value that may be a resource: `key` then names its `id`, its `urn` or one of
/// its outputs.
pub fn property(owner: &Value, key: impl Into<Value>) -> Output<Value> {
    let key = key.into();
    let (Value::Resource(reference), Some(name)) = (owner, key.as_str()) else {
        return Output::known(owner[&key].clone());
    };
    let program = Context::current();
    let resource = ResourceHandle::referred_to(program.as_ref(), reference.clone(), Vec::new());
    match name {
        "id" if reference.id.is_some() => resource.id().map(Value::from),
        "urn" => resource.urn().map(Value::from),
        _ => resource.named_output(name.to_owned().into()),
    }
}

/// Returns the items that `value[*]` walks: those of a list, none for null, and otherwise the value
/// itself.
pub fn splat(value: &Value) -> Vec<Value> {
    match value {
        Value::Array(items) => items.clone(),
        Value::Null => Vec::new(),
        single => vec![single.clone()],
    }
}

/// Returns the instances of a resource whose range is `over`: a count, a flag, a list, an object or
/// null. Each has the suffix of its name, its key and its value.
///
/// # Errors
///
/// If `over` is of another type.
pub fn range(over: &Value) -> Result<Vec<(String, Value, Value)>> {
    let instances = match over {
        Value::Null | Value::Bool(false) => Vec::new(),
        Value::Bool(true) => return Ok(vec![(String::new(), 0.into(), 0.into())]),
        Value::Array(_) | Value::Object(_) => entries(over)?,
        count => Vec::from_iter((0..count.cast()?).map(|n: i64| (n.into(), n.into()))),
    };
    let named = |(key, value): (Value, _)| Ok((format!("-{}", key.cast::<String>()?), key, value));
    instances.into_iter().map(named).collect()
}
