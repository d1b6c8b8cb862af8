//! Schemas whose shape would overflow a recursive comparison, or swamp a quadratic one.

use provgen::Rule;
use serde_json::{Map, Value, json};

use crate::diff;

/// Types `NAME0`, `NAME1` and so on, each with a `value` and the `next`; the last holds the first.
fn ring(name: &str, length: usize, value: &str, resources: usize) -> Value {
    let reference = |n: usize| json!({"$ref": format!("#/types/acme:index:{name}{}", n % length)});
    let ty = |n| {
        let properties = json!({"next": reference(n + 1), "value": {"type": value}});
        (
            format!("acme:index:{name}{n}"),
            json!({"type": "object", "properties": properties}),
        )
    };
    let resource = |n| {
        let resource = json!({"inputProperties": {"first": reference(0)}});
        (format!("acme:index:Widget{n:03}"), resource)
    };
    json!({
        "name": "acme",
        "types": Map::from_iter((0..length).map(ty)),
        "resources": Map::from_iter((0..resources).map(resource)),
    })
}

#[test]
fn a_renamed_chain_of_50_000_types_is_compared_to_its_end() {
    let diff = diff(
        &ring("A", 50_000, "string", 1),
        &ring("B", 50_000, "integer", 1),
    );
    let changed = diff
        .changes
        .iter()
        .filter(|it| it.rule == Rule::TypeChanged);
    assert_eq!(changed.clone().count(), 50_000);
    assert!(
        changed
            .into_iter()
            .all(|it| it.reaches == ["acme:index:Widget000"])
    );
}

#[test]
fn rings_of_unlike_lengths_are_not_compared_type_by_type() {
    let diff = diff(&ring("A", 500, "string", 1), &ring("B", 501, "string", 1));
    assert!(diff.changes.len() < 5 * 1001, "{}", diff.changes.len());
    // Where the comparison stops, it cannot vouch for the wire.
    assert!(
        diff.changes
            .iter()
            .any(|it| it.breaks.contains(&provgen::Break::Wire))
    );
}

#[test]
fn a_type_lists_its_first_hundred_users() {
    let diff = diff(&ring("A", 3, "string", 150), &ring("A", 3, "integer", 150));
    let first = Vec::from_iter((0..100).map(|n| format!("acme:index:Widget{n:03}")));
    assert_eq!(
        Vec::from_iter(diff.changes.iter().map(|it| &it.reaches)),
        [&first; 3]
    );
    assert!(
        diff.to_text()
            .contains("acme:index:Widget004 and at least 95 more")
    );
}

#[test]
fn a_union_of_20_000_members_is_compared_in_any_order() {
    let schema = |members: Vec<usize>| {
        let token = |n: &usize| format!("acme:index:Kind{n}");
        let reference = |n| format!("#/types/{}", token(n));
        let types = members
            .iter()
            .map(|n| (token(n), json!({"type": "object"})));
        let mapping = members.iter().map(|n| (n.to_string(), json!(reference(n))));
        let properties = json!({"kind": {
            "oneOf": Vec::from_iter(members.iter().map(|n| json!({"$ref": reference(n)}))),
            "discriminator": {"propertyName": "tag", "mapping": Map::from_iter(mapping)},
        }});
        json!({
            "name": "acme",
            "types": Map::from_iter(types),
            "resources": {"acme:index:Widget": {"inputProperties": properties, "properties": properties}},
        })
    };
    let diff = diff(
        &schema((0..20_000).collect()),
        &schema((0..=20_000).rev().collect()),
    );
    let added = diff
        .changes
        .iter()
        .filter(|it| it.rule == Rule::UnionMemberAdded);
    let verdicts = Vec::from_iter(added.map(|it| (it.path.as_str(), it.is_breaking())));
    assert_eq!(
        verdicts,
        [
            ("acme:index:Widget.outputs.kind", true),
            ("acme:index:Widget.inputs.kind", false)
        ]
    );
}
