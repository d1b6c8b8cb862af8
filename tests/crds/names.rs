//! Modules, and the names of types.

use serde_json::{Value, json};

use crate::{barn, crd, object, schema, token};

fn leaf(name: &str) -> Value {
    object(json!({ name: { "type": "string" } }))
}

fn target(schema: &Value, owner: &str, property: &str) -> String {
    let property = &schema["types"][token(owner)]["properties"][property];
    let reference = property["$ref"].as_str().unwrap();
    reference.rsplit(':').next().unwrap().to_owned()
}

#[test]
fn a_module_is_the_first_label_unless_two_groups_would_share_a_kind_in_it() {
    let kinds = [
        ("cert-manager.io", "Issuer"),
        ("3scale.net", "Tenant"),
        ("gateway.one.io", "Route"),
        ("gateway.two.io", "Policy"),
        ("s3.aws.io", "Bucket"),
        ("s3.aws.m.io", "Bucket"),
    ];
    let schema = schema(&kinds.map(|(group, kind)| crd(group, kind, leaf("a"))));
    let modules = json!({
        "cert-manager.io/v1": "cert_manager/v1",
        "3scale.net/v1": "_3scale/v1",
        "gateway.one.io/v1": "gateway/v1",
        "gateway.two.io/v1": "gateway/v1",
        "s3.aws.io/v1": "s3_aws_io/v1",
        "s3.aws.m.io/v1": "s3_aws_m_io/v1",
    });
    assert_eq!(schema["provgen"]["modules"], modules);
}

#[test]
fn types_that_wish_for_one_name_stay_apart() {
    let schema = schema(&[barn(json!({
        "hay": object(json!({ "loft": leaf("deep") })),
        "hayLoft": leaf("near"),
        "hay-loft": leaf("dashed"),
        "hayLoft2": leaf("numbered"),
        "a b:c": leaf("odd"),
        "*": leaf("wordless"),
    }))]);
    for (owner, property, name, holds) in [
        ("BarnSpec", "hay-loft", "BarnSpecHayLoft", "dashed"),
        ("BarnSpec", "hayLoft2", "BarnSpecHayLoft2", "numbered"),
        ("BarnSpec", "hayLoft", "BarnSpecHayLoft3", "near"),
        ("BarnSpecHay", "loft", "BarnSpecHayLoft4", "deep"),
        ("BarnSpecHayPatch", "loft", "BarnSpecHayLoft4Patch", "deep"),
        ("BarnSpec", "a b:c", "BarnSpecABC", "odd"),
        ("BarnSpec", "*", "BarnSpec2", "wordless"),
    ] {
        assert_eq!(target(&schema, owner, property), name);
        assert!(schema["types"][token(name)]["properties"][holds].is_object());
    }
}

#[test]
fn an_enum_takes_no_name_that_crd2pulumi_gives_an_object() {
    let choice = json!({ "type": "string", "enum": ["a"] });
    let hay = object(json!({ "loft": leaf("a") }));
    let schema = schema(&[barn(
        json!({ "hay": hay, "hayLoft": choice, "patch": choice }),
    )]);
    for name in ["BarnSpecHayLoft", "BarnSpecPatch"] {
        assert_eq!(schema["types"][token(name)]["type"], "object");
        assert!(schema["types"][token(name) + "2"]["enum"].is_array());
    }
}

#[test]
fn a_kind_keeps_its_token_from_the_patch_of_another() {
    let schema = schema(&["Barn", "BarnPatch"].map(|kind| crd("farm.example", kind, leaf("a"))));
    let kind = |name| &schema["resources"][token(name)]["inputProperties"]["kind"]["const"];
    assert_eq!(kind("BarnPatch"), "BarnPatch");
    assert_eq!(kind("BarnPatchPatch"), "BarnPatch");
}
