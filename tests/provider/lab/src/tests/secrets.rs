use provgen_runtime::provider::Action;
use provgen_runtime::{Value, json};
use pulumi_lab::WRAP_TOKEN;
use pulumi_lab_provider::harness;

use super::*;

fn secret() -> Value {
    Value::secret("hunter22")
}

#[test]
fn an_output_that_holds_a_secret_is_one_and_no_other() {
    let inputs = json!({ "name": "n", "text": secret(), "tags": { "a": secret(), "b": "open" } });
    let outputs = lab().up(PROBE, "a", inputs).unwrap().outputs;
    assert_eq!(outputs["text"], secret());
    assert_eq!(outputs["url"], Value::secret("lab://@n/hunter22"));
    assert_eq!(
        outputs["tags"],
        Value::object([("a", secret()), ("b", "open".into())])
    );
    assert_eq!(outputs["session"], Value::secret("id=s3ssion"));
    assert!(!outputs["name"].has_secret() && !outputs["size"].has_secret());
}

#[test]
fn the_schemas_secrets_count_however_short_they_are() {
    let stack = harness::<Lab>(json!({ "token": "t0ken" })).unwrap();
    let inputs =
        json!({ "name": "n", "password": "Q", "disk": { "key": "k3y" }, "size": Value::secret(7) });
    let outputs = stack.up(PROBE, "a", inputs).unwrap().outputs;
    for name in ["url", "settings", "size"] {
        assert!(outputs[name].has_secret(), "{name}");
    }
    assert_eq!(
        stack.state("a").unwrap().inputs["disk"]["key"],
        Value::secret("k3y")
    );
}

#[test]
fn secrets_outlast_a_refresh_and_come_with_an_import() {
    let stack = lab();
    stack.up(PROBE, "a", json!({ "text": secret() })).unwrap();
    let before = stack.state("a");
    assert_eq!(stack.refresh("a").unwrap(), before);
    assert_eq!(
        stack
            .up(PROBE, "a", json!({ "text": secret() }))
            .unwrap()
            .action,
        Action::Same
    );
    let found = stack.import(PROBE, "b", "n").unwrap();
    assert_eq!(found.outputs["url"], Value::secret("lab://found-key@n/"));
}

#[test]
fn an_input_that_becomes_a_secret_changes_only_the_state() {
    for (token, name) in [(PROBE, "text"), (BRICK, "label")] {
        let (stack, inputs) = (lab(), |value| Value::object([(name, value)]));
        stack.up(token, "a", inputs("hunter22".into())).unwrap();
        let outcome = stack.up(token, "a", inputs(secret())).unwrap();
        assert_eq!(
            (outcome.action, &outcome.outputs[name]),
            (Action::Update, &secret())
        );
        assert_eq!(
            stack.up(token, "a", inputs(secret())).unwrap().action,
            Action::Same
        );
        assert_eq!(calls(&stack), ["create a"]);
    }
}

#[test]
fn no_secret_reaches_a_log_or_an_error() {
    let stack = lab();
    let mut said = Vec::new();
    for mode in ["failEarly", "failLate", "panicEarly", "panicLate"] {
        said.push(error(stack.up(
            PROBE,
            mode,
            json!({ "password": "hunter22", "mode": mode }),
        )));
    }
    said.push(error(lab().up(
        PROBE,
        "a",
        json!({ "text": secret(), "size": -1 }),
    )));
    let stack = lab();
    stack
        .up(PROBE, "a", json!({ "text": secret(), "mode": "leak" }))
        .unwrap();
    said.extend(calls(&stack).pop());
    for text in said {
        assert!(
            text.contains("[secret]") && !text.contains("hunter22"),
            "{text}"
        );
    }
}

#[test]
fn the_keys_of_a_secret_are_not_shown() {
    let tags = |value: Value| json!({ "tags": Value::secret(Value::object([("hidden", value)])) });
    assert_eq!(change(tags("a".into()), tags("b".into())).changes, ["tags"]);
    let wrong = error(lab().up(PROBE, "a", tags(Value::Array(Vec::new()))));
    assert_eq!(wrong, "property `tags`: expected a string, found a list");
}

#[test]
fn a_secret_in_an_id_is_pointed_out() {
    let stack = lab();
    stack
        .up(BRICK, "a", json!({ "label": secret(), "mode": "leak" }))
        .unwrap();
    assert!(
        calls(&stack)
            .pop()
            .unwrap()
            .starts_with("the resource's id holds a secret")
    );
}

#[test]
fn a_functions_result_keeps_a_secret() {
    let result = lab()
        .invoke(WRAP_TOKEN, json!({ "text": secret() }))
        .unwrap();
    assert_eq!(result["wrapped"], Value::secret("*hunter22*"));
    assert_eq!(result["mark"], "*");
}

#[test]
fn what_configure_conceals_is_secret_in_every_request() {
    let made = lab()
        .up(BRICK, "a", json!({ "label": "as l0gin" }))
        .unwrap();
    assert_eq!(made.outputs["label"], Value::secret("as l0gin"));
}
