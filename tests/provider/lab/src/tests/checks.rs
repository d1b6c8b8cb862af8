use provgen_runtime::provider::Action;
use provgen_runtime::{Value, json};
use pulumi_lab::{GET_RETRIES_TOKEN, WRAP_TOKEN};
use pulumi_lab_provider::{ProbeInputs, harness};

use super::*;

#[test]
fn defaults_are_filled_in_at_every_depth() {
    let stack = lab();
    stack.up(PROBE, "a", json!({ "disk": {} })).unwrap();
    let inputs = stack.state("a").unwrap().inputs;
    assert_eq!(inputs["size"], 1);
    assert_eq!(inputs["disk"]["sizeGb"], 10);
    assert_eq!(ProbeInputs::default().size, 1);
}

#[test]
fn every_fault_is_named_by_its_path_before_any_code_runs() {
    let stack = lab();
    let inputs = json!({ "logins": [{ "shell": "sh" }], "size": "big", "sise": 1, "port": true });
    assert_eq!(
        error(stack.up(PROBE, "a", inputs)),
        "property `logins[0].user`: it is required; \
         property `port`: expected a member of the union, found a boolean; \
         property `size`: expected an integer, found a string; \
         property `sise`: the schema has no such property"
    );
    let wrong = error(stack.up(PROBE, "a", json!({ "mode": "other" })));
    assert!(
        wrong.starts_with("property `mode`: expected one of [\"failEarly\""),
        "{wrong}"
    );
    assert!(calls(&stack).is_empty());
}

#[test]
fn numbers_and_text_are_converted_as_yaml_needs() {
    let made = lab()
        .up(PROBE, "a", json!({ "size": "7", "text": 5 }))
        .unwrap();
    assert_eq!(made.outputs["size"], 7);
    assert_eq!(made.outputs["text"], "5");
}

#[test]
fn a_name_that_check_chose_stays_until_a_replacement() {
    let stack = lab();
    let first = stack.up(PROBE, "a", json!({})).unwrap();
    assert_eq!(
        stack.up(PROBE, "a", json!({})).unwrap().action,
        Action::Same
    );
    let second = stack.up(PROBE, "a", json!({ "zone": "b" })).unwrap();
    assert_ne!(first.outputs["name"], second.outputs["name"]);
}

#[test]
fn settings_are_read_from_text_and_a_stray_one_is_pointed_out() {
    let config =
        json!({ "retries": "5", "limits": "[1, 2]", "regoin": "south", "version": "1.0.0" });
    let stack = harness::<Lab>(config).unwrap();
    assert_eq!(calls(&stack), ["lab has no setting `regoin`"]);
    assert_eq!(
        stack.invoke(GET_RETRIES_TOKEN, json!({})).unwrap()["res"],
        5
    );
    let made = stack.up(PROBE, "a", json!({})).unwrap();
    assert_eq!(made.outputs["settings"], "north Some([1, 2]) None");
    assert_eq!(
        error(harness::<Lab>(json!({ "retries": "many" }))),
        "property `retries`: expected an integer, found a string; \
         set it with `pulumi config set lab:retries VALUE`"
    );
}

#[test]
fn a_function_gets_checked_inputs() {
    let stack = lab();
    assert_eq!(
        stack.invoke(WRAP_TOKEN, json!({ "text": "a" })).unwrap()["wrapped"],
        "*a*"
    );
    assert_eq!(
        error(stack.invoke(WRAP_TOKEN, json!({}))),
        "property `text`: it is required"
    );
    assert_eq!(
        error(stack.invoke("lab:index:no", Value::Null)),
        "lab 1.0.0 has no function `lab:index:no`"
    );
}

#[test]
fn a_refresh_finds_drift_and_what_is_gone() {
    let stack = lab();
    stack.up(PROBE, "a", json!({ "mode": "drift" })).unwrap();
    assert_eq!(stack.refresh("a").unwrap().unwrap().outputs["size"], 99);
    assert_eq!(
        stack
            .up(PROBE, "a", json!({ "mode": "drift" }))
            .unwrap()
            .changes,
        ["size"]
    );
    stack.up(PROBE, "b", json!({ "mode": "gone" })).unwrap();
    assert_eq!(stack.refresh("b").unwrap(), None);
    assert_eq!(stack.state("b"), None);
}

#[test]
fn with_no_read_a_refresh_keeps_the_resource_and_an_import_fails() {
    let stack = lab();
    stack.up(BRICK, "a", json!({ "label": "x" })).unwrap();
    let before = stack.state("a");
    assert_eq!(stack.refresh("a").unwrap(), before);
    assert_eq!(
        error(stack.import(BRICK, "b", "1")),
        "the provider cannot look up a `lab:store:Brick`"
    );
}

#[test]
fn text_that_looks_like_a_programs_mistake_is_only_text() {
    for label in ["[unknown]", "Output([known])"] {
        let made = lab().up(BRICK, "a", json!({ "label": label })).unwrap();
        assert_eq!(made.outputs["label"], label);
    }
}
