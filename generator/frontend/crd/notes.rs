//! Puts a schema's default and constraints into words, since only the API server applies them.

use serde_json::Value;

use super::types::{has_properties, strings};
use crate::docs::code;

/// The keys that bound a size, each with the words around its value.
const SIZES: [(&str, &str, &str); 6] = [
    ("minLength", "at least", "character"),
    ("maxLength", "at most", "character"),
    ("minItems", "at least", "item"),
    ("maxItems", "at most", "item"),
    ("minProperties", "at least", "key"),
    ("maxProperties", "at most", "key"),
];

/// The keys that bound a number, each with the key that excludes the bound, and the words for both.
const BOUNDS: [(&str, &str, [&str; 2]); 2] = [
    ("minimum", "exclusiveMinimum", ["at least", "more than"]),
    ("maximum", "exclusiveMaximum", ["at most", "less than"]),
];

/// The docs of a property.
pub fn of_property(schema: &Value) -> Option<String> {
    let mut paragraphs = Vec::from_iter(schema["description"].as_str().map(str::to_owned));
    match &schema["default"] {
        Value::Null => {}
        value => paragraphs.push(format!("The API server's default is {}.", literal(value))),
    }
    let (mut level, mut subject) = (schema, "Constraints".to_owned());
    loop {
        // An object type has its constraints in its own docs.
        if !has_properties(level) {
            paragraphs.extend(list(&subject, level));
        }
        let (inner, noun) = match &level["items"] {
            Value::Null => (&level["additionalProperties"], "value"),
            items => (items, "item"),
        };
        if !inner.is_object() {
            return join(paragraphs);
        }
        level = inner;
        subject = subject.replace("Constraints", &format!("Constraints on each {noun}"));
    }
}

/// The docs of an object type, or of a kind.
pub fn of_object(schema: &Value, description: Option<&str>) -> Option<String> {
    let constraints = list("Constraints", schema).filter(|_| has_properties(schema));
    join(Vec::from_iter(
        description
            .map(str::to_owned)
            .into_iter()
            .chain(constraints),
    ))
}

fn join(paragraphs: Vec<String>) -> Option<String> {
    let texts = paragraphs.iter().map(|text| text.trim());
    let text = Vec::from_iter(texts.filter(|text| !text.is_empty())).join("\n\n");
    (!text.is_empty()).then_some(text)
}

/// The constraints of `schema` itself as a Markdown list, if it has any.
fn list(subject: &str, schema: &Value) -> Option<String> {
    let mut all = limits(schema);
    all.extend(choices(schema));
    let rules = schema["x-kubernetes-validations"].as_array();
    all.extend(rules.into_iter().flatten().filter_map(|rule| {
        let message = rule["message"]
            .as_str()
            .filter(|text| !text.trim().is_empty());
        let words = message.map(|text| Vec::from_iter(text.split_whitespace()).join(" "));
        words.or_else(|| Some(format!("satisfies {}", code(rule["rule"].as_str()?.trim()))))
    }));
    (!all.is_empty()).then(|| format!("{subject}:\n\n- {}", all.join("\n- ")))
}

fn limits(schema: &Value) -> Vec<String> {
    let mut all = Vec::new();
    // Only a string's values have an enum to list them.
    if let Some(values) = schema["enum"]
        .as_array()
        .filter(|_| schema["type"] != "string")
    {
        let values = Vec::from_iter(values.iter().map(literal));
        all.push(format!("one of {}", values.join(", ")));
    }
    for (key, exclusive, words) in BOUNDS {
        let words = words[usize::from(schema[exclusive] == true)];
        all.extend(
            schema[key]
                .as_number()
                .map(|bound| format!("{words} {bound}")),
        );
    }
    all.extend((schema["multipleOf"].as_number()).map(|step| format!("a multiple of {step}")));
    for (key, words, unit) in SIZES {
        if let Some(count) = schema[key].as_u64() {
            let plural = if count == 1 { "" } else { "s" };
            all.push(format!("{words} {count} {unit}{plural}"));
        }
    }
    all.extend((schema["format"].as_str()).map(|name| format!("in the format {}", code(name))));
    all.extend((schema["pattern"].as_str()).map(|text| format!("matches {}", code(text))));
    if schema["x-kubernetes-list-type"] == "set" || schema["uniqueItems"] == true {
        all.push("no two items are equal".to_owned());
    }
    if let Some(keys) = names(strings(&schema["x-kubernetes-list-map-keys"]), " and ") {
        all.push(format!("no two items have the same {keys}"));
    }
    let is_undeclared = |name: &&str| schema["properties"].get(name).is_none();
    let undeclared = strings(&schema["required"]).filter(is_undeclared);
    all.extend(names(undeclared, " and ").map(|keys| format!("has {keys}")));
    all
}

/// What `oneOf` and `anyOf` say of which properties are set, or else those branches as they are.
fn choices(schema: &Value) -> Vec<String> {
    let conjuncts = schema["allOf"].as_array().into_iter().flatten();
    let mut all = Vec::from_iter(conjuncts.flat_map(choices));
    for (key, count) in [("oneOf", "exactly one"), ("anyOf", "at least one")] {
        let branches = schema[key].as_array().into_iter().flatten();
        // Branches with types of their own have become the value's type.
        if branches.clone().all(|branch| branch.get("type").is_some()) {
            continue;
        }
        let (others, alternatives): (Vec<_>, Vec<_>) =
            branches.partition(|branch| demanded(branch).is_none());
        let listed = Vec::from_iter(alternatives.iter().copied().filter_map(demanded)).join("; ");
        // The CRDs that are made from protobuf allow none to be set, with a branch that says so.
        let allows_none = |branch: &Value| {
            let excluded = branch["not"]["anyOf"].as_array();
            excluded.is_some_and(|excluded| excluded.iter().eq(alternatives.iter().copied()))
        };
        all.push(match others[..] {
            [] => format!("sets {count} of: {listed}"),
            [other] if key == "oneOf" && allows_none(other) => {
                format!("sets at most one of: {listed}")
            }
            _ => format!("matches {count} of {}", code(&schema[key])),
        });
    }
    all.extend((schema.get("not")).map(|other| format!("does not match {}", code(other))));
    all
}

/// The properties that a branch requires, in words, if it says nothing else.
fn demanded(branch: &Value) -> Option<String> {
    let is_only_key = branch.as_object()?.len() == 1;
    names(strings(&branch["required"]), " with ").filter(|_| is_only_key)
}

fn names<'a>(names: impl Iterator<Item = &'a str>, joint: &str) -> Option<String> {
    let names = Vec::from_iter(names.map(code));
    (!names.is_empty()).then(|| names.join(joint))
}

/// A value as code. A string has quotes only if it would not show without them.
fn literal(value: &Value) -> String {
    value.as_str().map_or_else(|| code(value), code)
}
