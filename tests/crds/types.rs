//! What each construct of a schema becomes, and what its docs say.

use serde_json::{Value, json};

use crate::{barn, crd, object, schema, token};

/// The property of `BarnSpec` that has this schema.
fn property(of: Value) -> Value {
    schema(&[barn(json!({ "it": of }))])["types"][token("BarnSpec")]["properties"]["it"].take()
}

fn spec(of: Value) -> Value {
    schema(&[crd("farm.example", "Barn", of)])["types"][token("BarnSpec")].take()
}

#[test]
fn a_schema_that_fixes_no_type_takes_any_value() {
    let any = json!({ "$ref": "pulumi.json#/Any" });
    for open in [
        json!(null),
        json!({}),
        json!({ "type": "object", "additionalProperties": true }),
        json!({ "oneOf": [{ "type": "string" }, { "type": "array" }] }),
        json!({ "type": "object", "x-kubernetes-embedded-resource": true, "x-kubernetes-preserve-unknown-fields": true }),
    ] {
        assert_eq!(property(open), any);
    }
    assert_eq!(property(json!({ "type": "array" }))["items"], any);
}

#[test]
fn a_list_that_keeps_unknown_fields_keeps_those_of_its_items() {
    let list = |items| json!({ "type": "array", "x-kubernetes-preserve-unknown-fields": true, "items": items });
    let nested = json!({ "type": "array", "items": { "type": "object" } });
    let item = &property(list(nested))["items"]["items"];
    assert_eq!(item["$ref"], "pulumi.json#/Any");

    let typed = object(json!({ "closed": { "type": "object" } }));
    let schema = schema(&[barn(json!({ "it": list(typed) }))]);
    let open = ["BarnSpecIt", "BarnSpecItPatch"].map(token);
    assert_eq!(schema["provgen"]["openTypes"], json!(open));
}

#[test]
fn a_bare_object_takes_any_value_in_a_crd_that_prunes_nothing() {
    let mut crd = barn(json!({ "it": { "type": "object", "properties": {} } }));
    crd["spec"]["preserveUnknownFields"] = true.into();
    let it = &schema(&[crd])["types"][token("BarnSpec")]["properties"]["it"];
    assert_eq!(it["$ref"], "pulumi.json#/Any");
}

#[test]
fn an_enum_has_each_string_once() {
    let values = json!({ "type": "string", "nullable": true, "enum": ["a", null, "b", "a"] });
    let schema = schema(&[barn(json!({ "it": values }))]);
    let members = &schema["types"][token("BarnSpecIt")]["enum"];
    assert_eq!(*members, json!([{ "value": "a" }, { "value": "b" }]));
}

#[test]
fn only_what_a_program_must_give_is_required() {
    let mut of = object(json!({
        "plain": { "type": "string" },
        "defaulted": { "type": "boolean", "default": false },
        "nullable": { "type": "string", "nullable": true },
    }));
    of["required"] = json!(["plain", "defaulted", "nullable", "undeclared"]);
    assert_eq!(spec(of.clone())["required"], json!(["nullable", "plain"]));

    // A controller can send the null that a program cannot.
    let mut crd = barn(json!({}));
    crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"]["properties"]["status"] = of;
    let status = &schema(&[crd])["types"][token("BarnStatus")];
    assert_eq!(status["required"], json!(["plain"]));
}

#[test]
fn the_status_is_an_input_only_if_the_crd_demands_one() {
    let mut crd = barn(json!({}));
    let root = "/spec/versions/0/schema/openAPIV3Schema";
    crd.pointer_mut(root).unwrap()["properties"]["status"] = json!({ "type": "string" });
    let takes_status = |crd: &Value| {
        let resource = &schema(std::slice::from_ref(crd))["resources"][token("Barn")];
        assert!(resource["properties"]["status"].is_object());
        resource["inputProperties"]["status"].is_object()
    };
    assert!(!takes_status(&crd));
    crd.pointer_mut(root).unwrap()["required"] = json!(["status"]);
    assert!(takes_status(&crd));
}

#[test]
fn branches_declare_types_where_the_schema_does_not() {
    let with = |name: &str, ty: &str| json!({ "type": "object", "required": [name], "properties": { name: { "type": ty } } });
    let all = spec(json!({ "allOf": [with("a", "string"), { "allOf": [with("b", "integer")] }] }));
    assert_eq!(all["required"], json!(["a", "b"]));
    assert_eq!(all["properties"]["b"]["type"], "integer");

    let one =
        spec(json!({ "oneOf": [with("a", "string"), with("b", "string"), with("b", "number")] }));
    assert_eq!(one["required"], Value::Null);
    let properties = json!({ "a": { "type": "string" }, "b": { "$ref": "pulumi.json#/Any" } });
    assert_eq!(one["properties"], properties);
}

#[test]
fn defaults_and_constraints_are_in_the_docs_and_nowhere_else() {
    let item = json!({ "type": "integer", "minimum": 0, "exclusiveMinimum": true, "maximum": 9.5 });
    let property = property(json!({
        "type": "array",
        "description": "Sizes.\n",
        "default": [1],
        "maxItems": 1,
        "items": item,
        "x-kubernetes-list-type": "set",
        "x-kubernetes-validations": [{ "rule": "a", "message": "may\nnot shrink" }, { "rule": "self != `x`" }],
    }));
    assert_eq!(property["default"], Value::Null);
    insta::assert_snapshot!(property["description"].as_str().unwrap(), @r"
    Sizes.

    The API server's default is `[1]`.

    Constraints:

    - at most 1 item
    - no two items are equal
    - may not shrink
    - satisfies `` self != `x` ``

    Constraints on each item:

    - more than 0
    - at most 9.5
    ");
}

#[test]
fn a_choice_of_properties_is_put_into_words() {
    let (a, bc) = (
        json!({ "required": ["a"] }),
        json!({ "required": ["b", "c"] }),
    );
    let mut of = object(json!({ "a": {}, "b": {}, "c": {} }));
    of["anyOf"] = json!([a, bc]);
    of["allOf"] = json!([
        { "oneOf": [{ "not": { "anyOf": [a, bc] } }, a, bc] },
        { "oneOf": [a, { "maxProperties": 0 }] },
    ]);
    insta::assert_snapshot!(spec(of)["description"].as_str().unwrap(), @r#"
    Constraints:

    - sets at most one of: `a`; `b` with `c`
    - matches exactly one of `[{"required":["a"]},{"maxProperties":0}]`
    - sets at least one of: `a`; `b` with `c`
    "#);
}
