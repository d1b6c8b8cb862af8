//! Names and shapes.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::{ORCHARD, farm, from_text, schema};

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    let mut entries: Vec<_> = object.as_object().into_iter().flatten().collect();
    entries.sort_by_key(|(key, _)| *key);
    entries.into_iter()
}

fn type_in_words(ty: &Value) -> String {
    if let Some(target) = ty["$ref"].as_str() {
        return target
            .trim_start_matches("#/types/orchard-beta:")
            .to_owned();
    }
    match (&ty["items"], &ty["additionalProperties"]) {
        (Value::Null, Value::Null) => ty["type"].as_str().unwrap().to_owned(),
        (items, Value::Null) => format!("list of {}", type_in_words(items)),
        (_, values) => format!("map of {}", type_in_words(values)),
    }
}

/// A line for each object in a schema, and below it one for each property.
fn outline(schema: &Value) -> String {
    let mut text = String::new();
    let mut add = |title: String, object: &Value, [properties, required]: [&str; 2]| {
        if object.is_null() {
            return;
        }
        writeln!(text, "{title}").unwrap();
        for (name, property) in entries(&object[properties]) {
            let is_required = object[required]
                .as_array()
                .is_some_and(|all| all.contains(&json!(name)));
            let flags = [
                (is_required, ", required"),
                (property["secret"] == true, ", secret"),
                (property["deprecationMessage"].is_string(), ", deprecated"),
            ];
            let flags: String = flags
                .iter()
                .filter(|flag| flag.0)
                .map(|flag| flag.1)
                .collect();
            writeln!(text, "  {name}: {}{flags}", type_in_words(property)).unwrap();
        }
    };
    let usual = ["properties", "required"];
    add(
        "config".into(),
        &schema["config"],
        ["variables", "defaults"],
    );
    let provider = (&"provider".to_owned(), &schema["provider"]);
    for (token, resource) in [provider].into_iter().chain(entries(&schema["resources"])) {
        add(
            format!("{token} inputs"),
            resource,
            ["inputProperties", "requiredInputs"],
        );
        add(format!("{token} outputs"), resource, usual);
        add(format!("{token} state"), &resource["stateInputs"], usual);
    }
    for (token, function) in entries(&schema["functions"]) {
        add(format!("{token} inputs"), &function["inputs"], usual);
        add(format!("{token} outputs"), &function["outputs"], usual);
    }
    entries(&schema["types"]).for_each(|(token, ty)| add(token.clone(), ty, usual));
    text
}

/// The outline is of what Pulumi's bridge 3.120.0 made of a provider that served this schema.
#[test]
fn names_and_shapes_are_the_bridges() {
    let ours = outline(&schema(&from_text(ORCHARD)));
    let bridges = include_str!("schemas/orchard.outline");
    for (number, (ours, bridges)) in ours.lines().zip(bridges.lines()).enumerate() {
        assert_eq!(ours, bridges, "line {}", number + 1);
    }
    assert_eq!(ours.lines().count(), bridges.lines().count());
}

#[test]
fn the_printed_schema_is_tidy_and_reads_back_as_the_same_package() {
    let terraform = from_text(ORCHARD);
    let printed = terraform.pulumi_schema().unwrap().json;
    for filler in [": null", ": false", ": []", ": \"\""] {
        assert!(!printed.contains(filler), "{filler}");
    }
    let pulumi = from_text(printed);
    assert_eq!(pulumi.validate().unwrap(), []);
    assert_eq!(
        pulumi.tokens(None).unwrap().tokens,
        terraform.tokens(None).unwrap().tokens
    );
}

#[test]
fn descriptions_are_kept_and_tell_what_the_bridge_leaves_out() {
    let resources = &schema(&from_text(ORCHARD))["resources"];
    let tree = &resources["orchard-beta:index/tree:Tree"];
    assert_eq!(tree["description"], "A fruit tree.");
    assert_eq!(
        tree["inputProperties"]["name"]["description"],
        "What the label says."
    );
    let write_only = tree["inputProperties"]["gateCodeWo"]["description"].as_str();
    assert!(write_only.unwrap().contains("write-only"));
    assert_eq!(
        resources["orchard-beta:index/hive:Hive"]["description"],
        "**Deprecated**"
    );
}

#[test]
fn a_tuple_is_untyped() {
    let pair = json!({ "type": ["tuple", ["string", "bool"]], "optional": true });
    let schema = schema(&farm(
        json!({ "farm_pen": { "block": { "attributes": { "pair": pair } } } }),
    ));
    let pair = &schema["resources"]["farm:index/pen:Pen"]["inputProperties"]["pair"];
    assert_eq!(pair["$ref"], "pulumi.json#/Any");
}
