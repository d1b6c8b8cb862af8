//! Moves what `allOf`, `anyOf` and `oneOf` say of a value's type into the schema that has them.
//!
//! In a `v1` CRD the branches only validate, so at most they add an `enum` or required properties.
//! Older CRDs declare types and properties in them too.

use serde_json::{Map, Value};

use super::types::PRESERVES;

/// Merges the branches of `schema`, and of all the schemas within it. The branches stay, for the
/// docs, and merging them again changes nothing.
pub fn merge_branches(schema: &mut Value) {
    let Some(keys) = schema.as_object_mut() else {
        return;
    };
    for branch in branches(keys, "allOf") {
        add(keys, branch);
    }
    for key in ["anyOf", "oneOf"] {
        let mut alternatives = branches(keys, key);
        let is_object = |branch: &Value| branch["type"] == "object";
        if keys.contains_key("type") || !alternatives.iter().all(is_object) {
            continue;
        }
        // A value need match only one alternative, so none of them can demand anything.
        for branch in &mut alternatives {
            let properties = branch["properties"].as_object_mut().into_iter().flatten();
            for (name, property) in properties {
                offer(keys, name, property.take());
            }
            keys.insert("type".to_owned(), "object".into());
        }
    }
    // A list that keeps unknown fields keeps those of its items.
    if keys.get(PRESERVES).is_some_and(|value| *value == true)
        && let Some(Value::Object(items)) = keys.get_mut("items")
    {
        items.insert(PRESERVES.to_owned(), true.into());
    }
    if let Some(Value::Object(properties)) = keys.get_mut("properties") {
        properties.values_mut().for_each(merge_branches);
    }
    for key in ["items", "additionalProperties"] {
        keys.get_mut(key).into_iter().for_each(merge_branches);
    }
}

/// The branches under `key`, each with those of its own `allOf` merged into it.
fn branches(keys: &Map<String, Value>, key: &str) -> Vec<Value> {
    let listed = keys.get(key).and_then(Value::as_array);
    let flatten = |branch: &Value| {
        let mut keys = branch.as_object()?.clone();
        for inner in branches(&keys, "allOf") {
            add(&mut keys, inner);
        }
        Some(keys.into())
    };
    listed.into_iter().flatten().filter_map(flatten).collect()
}

/// Adds to a schema what another demands of the same value.
fn add(keys: &mut Map<String, Value>, other: Value) {
    let Value::Object(other) = other else {
        return;
    };
    for (key, value) in other {
        match (key.as_str(), keys.get_mut(&key), value) {
            ("allOf" | "anyOf" | "oneOf" | "not", ..) => {}
            (_, None, value) => _ = keys.insert(key, value),
            ("required", Some(Value::Array(own)), Value::Array(mut names)) => {
                names.retain(|name| !own.contains(name));
                own.extend(names);
            }
            ("enum", Some(Value::Array(own)), Value::Array(values)) => {
                own.retain(|value| values.contains(value));
            }
            ("items" | "additionalProperties", Some(Value::Object(own)), value) => add(own, value),
            ("properties", Some(Value::Object(own)), Value::Object(properties)) => {
                for (name, property) in properties {
                    match own.get_mut(&name) {
                        Some(Value::Object(own)) => add(own, property),
                        _ => _ = own.insert(name, property),
                    }
                }
            }
            _ => {}
        }
    }
}

/// Declares a property of one alternative. It is untyped if another has it with another schema.
fn offer(keys: &mut Map<String, Value>, name: &str, property: Value) {
    let properties = keys.entry("properties").or_insert(Value::Null);
    let known = &mut properties[name];
    *known = match known.is_null() || *known == property {
        true => property,
        false => Map::new().into(),
    };
}
