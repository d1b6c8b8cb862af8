//! Checks the shapes of the values in a CRD, so that nothing after it need fail.

use std::path::Path;

use serde_json::Value;

use crate::diagnostic::{Diagnostic, Place};

const TYPES: [&str; 6] = ["array", "boolean", "integer", "number", "object", "string"];

/// The keys of a schema that decide its type, other than those that hold more schemas.
const KEYS: [(&str, Shape); 9] = [
    ("description", Shape::Text),
    ("enum", Shape::List),
    ("nullable", Shape::Boolean),
    ("properties", Shape::Object),
    ("required", Shape::Names),
    ("type", Shape::Text),
    ("x-kubernetes-embedded-resource", Shape::Boolean),
    ("x-kubernetes-int-or-string", Shape::Boolean),
    ("x-kubernetes-preserve-unknown-fields", Shape::Boolean),
];

#[derive(Clone, Copy)]
pub enum Shape {
    Boolean,
    Text,
    List,
    Names,
    Object,
}

/// The diagnostics about one file.
pub struct Faults<'a> {
    file: &'a Path,
    pub found: Vec<Diagnostic>,
    /// How many of them are errors.
    pub errors: usize,
}

impl<'a> Faults<'a> {
    pub fn new(file: &'a Path) -> Self {
        Self {
            file,
            found: Vec::new(),
            errors: 0,
        }
    }

    pub fn error(&mut self, place: Place, message: impl Into<String>) -> &mut Diagnostic {
        self.errors += 1;
        self.add(place, Diagnostic::about(self.file, message))
    }

    pub fn warn(&mut self, place: Place, message: String) {
        self.add(place, Diagnostic::about(self.file, message).into_warning());
    }

    fn add(&mut self, place: Place, fault: Diagnostic) -> &mut Diagnostic {
        let (index, path) = (self.found.len(), place.to_path());
        self.found.push(Diagnostic { path, ..fault });
        &mut self.found[index]
    }

    /// Reports a value that is neither null nor of this shape.
    pub fn expect(&mut self, place: Place, value: &Value, shape: Shape) {
        let is_names = |items: &Vec<Value>| items.iter().all(Value::is_string);
        let (fits, expected) = match shape {
            Shape::Boolean => (value.is_boolean(), "true or false"),
            Shape::Text => (value.is_string(), "a string"),
            Shape::List => (value.is_array(), "a list"),
            Shape::Names => (value.as_array().is_some_and(is_names), "a list of names"),
            Shape::Object => (value.is_object(), "an object"),
        };
        if !fits && !value.is_null() {
            self.error(place, format!("expected {expected}"));
        }
    }

    /// Checks an OpenAPI schema, and all those within it.
    pub fn check_schema(&mut self, place: Place, schema: &Value) {
        self.expect(place, schema, Shape::Object);
        let Some(keys) = schema.as_object() else {
            return;
        };
        for (key, value) in keys {
            let place = place.key(key);
            if let Some((_, shape)) = KEYS.iter().find(|(known, _)| known == key) {
                self.expect(place, value, *shape);
            }
            match (key.as_str(), value) {
                ("type", Value::String(name)) if !TYPES.contains(&name.as_str()) => {
                    self.error(place, format!("unknown type `{name}`"))
                        .suggest(name, TYPES);
                }
                ("$ref", _) => {
                    self.error(place, "Kubernetes takes no `$ref` in a CRD")
                        .help = Some("write the schema that it names in its place".to_owned());
                }
                ("properties", Value::Object(properties)) => {
                    for (name, property) in properties {
                        self.check_schema(place.key(name), property);
                    }
                }
                ("allOf" | "anyOf" | "oneOf", _) => {
                    self.expect(place, value, Shape::List);
                    for (index, branch) in value.as_array().into_iter().flatten().enumerate() {
                        self.check_schema(place.index(index), branch);
                    }
                }
                ("additionalProperties", Value::Bool(_)) => {}
                ("additionalProperties" | "items", _) => self.check_schema(place, value),
                _ => {}
            }
        }
    }
}
