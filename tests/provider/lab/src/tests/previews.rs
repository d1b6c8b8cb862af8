use provgen_runtime::provider::Action;
use provgen_runtime::{Value, json};

use super::*;

#[test]
fn a_preview_neither_creates_nor_updates_nor_deletes() {
    let stack = lab();
    let action = |inputs| stack.preview(PROBE, "a", inputs).unwrap().action;
    assert_eq!(action(json!({})), Action::Create);
    assert!(calls(&stack).is_empty());
    stack.up(PROBE, "a", json!({})).unwrap();
    assert_eq!(action(json!({ "text": "b" })), Action::Update);
    assert_eq!(action(json!({ "zone": "b" })), Action::Replace);
    assert_eq!(calls(&stack), ["create a"]);
}

#[test]
fn an_output_is_its_input_or_else_unknown() {
    let inputs = json!({ "text": "hi", "tags": { "a": "b", "c": Value::Unknown } });
    let outputs = lab().preview(PROBE, "a", inputs).unwrap().outputs;
    assert_eq!(outputs["text"], "hi");
    assert_eq!(
        outputs["tags"],
        Value::object([("a", "b".into()), ("c", Value::Unknown)])
    );
    for name in ["url", "zone", "name", "settings", "size"] {
        assert_eq!(outputs[name], Value::Unknown, "{name}");
    }
}

#[test]
fn the_provider_may_foresee_more() {
    let outputs = change(json!({}), json!({ "password": "hunter22" })).outputs;
    assert_eq!(outputs["settings"], "north None None");
    assert_eq!(outputs["url"], Value::secret("lab://hunter22@"));
    assert_eq!(
        error(lab().preview(PROBE, "a", json!({ "mode": "misspell" }))),
        "the provider's `preview` is wrong: `size`: expected an integer, found a string"
    );
}

#[test]
fn a_name_that_check_chose_outlasts_a_preview_in_which_it_cannot_run() {
    let outcome = change(json!({}), json!({ "text": Value::Unknown }));
    assert_eq!(
        (outcome.action, outcome.changes),
        (Action::Update, vec!["text".to_owned()])
    );
}

#[test]
fn so_does_a_spelling_that_it_changed() {
    let inputs = |zone: &str, size: Value| json!({ "zone": zone, "disk": { "kind": "SSD", "sizeGb": size } });
    let outcome = change(inputs("EU", 1.into()), inputs("EU", Value::Unknown));
    assert_eq!(outcome.changes, ["disk.sizeGb"]);
    let outcome = change(inputs("EU", 1.into()), inputs("US", Value::Unknown));
    assert_eq!(outcome.changes, ["disk.sizeGb", "zone"]);
}
