use provgen_runtime::mock::{Deployment, Mocks};
use provgen_runtime::{Input, Result, Value, json};
use pulumi_lab::Group;
use pulumi_lab_provider::harness;

use super::*;

fn group(mocks: Mocks, inputs: Input<Value>) -> Result<Deployment> {
    let mocks = mocks.on_resource(PROBE, |_| Ok(json!({ "url": "lab://g" })));
    harness::<Lab>(json!({ "token": "t0ken" }))?.construct(mocks, Group::TOKEN, "g", inputs)
}

#[test]
fn children_belong_to_the_component_and_its_outputs_are_registered() {
    let built = group(
        Mocks::new(),
        json!({ "label": "x", "texts": ["a", "b"], "disk": {} }),
    )
    .unwrap();
    let (urn, outputs) = built.component_outputs.first_key_value().unwrap();
    for child in ["g-0", "g-1", "g-probe"] {
        assert_eq!(built.resource(child).parent.as_ref(), Some(urn));
    }
    assert_eq!(built.resource("g").inputs["label"], "x");
    assert_eq!(built.resource("g-probe").inputs["disk"]["sizeGb"], 10);
    assert_eq!(outputs["url"], "lab://g");
    assert_eq!(outputs["owner"]["user"], "root");
}

#[test]
fn each_item_of_a_plain_list_is_secret_or_unknown_by_itself() {
    let texts = json!(["open", Value::secret("hunter22"), Value::Unknown]);
    let built = group(
        Mocks::new().preview(),
        json!({ "label": "x", "texts": texts }),
    )
    .unwrap();
    let labels = ["g-0", "g-1", "g-2"].map(|name| built.resource(name).inputs["label"].clone());
    assert_eq!(
        labels,
        ["open".into(), Value::secret("hunter22"), Value::Unknown]
    );
}

#[test]
fn a_plain_input_takes_no_secret_and_no_unknown() {
    let refusal = |inputs| error(group(Mocks::new().preview(), inputs));
    let secret = json!({ "label": "x", "mode": Value::secret("leak") });
    assert_eq!(
        refusal(secret),
        "the input `mode` is plain, so it cannot be a secret"
    );
    let unknown = json!({ "label": "x", "texts": Value::Unknown });
    assert_eq!(
        refusal(unknown),
        "the input `texts` is plain, so it cannot be an unknown value"
    );
    assert_eq!(refusal(json!({})), "property `label`: it is required");
}

#[test]
fn secrets_stay_so_in_outputs_logs_and_errors() {
    let inputs = |mode| json!({ "label": Value::secret("hunter22"), "mode": mode });
    let built = group(Mocks::new(), inputs("leak")).unwrap();
    assert_eq!(built.outputs["label"], Value::secret("hunter22"));
    assert_eq!(built.outputs["owner"]["shell"], Value::secret("t0ken"));
    assert_eq!(
        built.resource("g-probe").inputs["colour"],
        Value::secret("t0ken")
    );
    assert_eq!(built.logs[0].1, "[secret] Some(\"[secret]\")");
    assert_eq!(
        error(group(Mocks::new(), inputs("failEarly"))),
        "refused [secret]"
    );
    assert!(error(group(Mocks::new(), inputs("panicEarly"))).ends_with("tripped over [secret]"));
}

#[test]
fn a_method_reads_its_resource() {
    let (stack, greeting) = (lab(), json!({ "greeting": "Hello" }));
    let called = stack.call(
        Mocks::new(),
        Group::GREET_TOKEN,
        json!({ "label": "x" }),
        greeting,
    );
    assert_eq!(called.unwrap().outputs["text"], "Hello, x");
    let called = stack.call(
        Mocks::new(),
        Probe::PING_TOKEN,
        json!({ "name": "p" }),
        json!({}),
    );
    assert_eq!(called.unwrap().outputs["res"], "pong from p");
}

#[test]
fn an_export_is_refused_and_not_lost() {
    let refusal = error(group(
        Mocks::new(),
        json!({ "label": "x", "mode": "misspell" }),
    ));
    assert!(
        refusal.starts_with("`ctx.export` is for a stack"),
        "{refusal}"
    );
}
