//! Malformed documents, and names that the bridge cannot serve.

use provgen::{Diagnostic, Generator};
use serde_json::{Value, json};

use crate::{farm, from_text, schema};

const PEN: &str = "provider_schemas/example.test/example/farm/resource_schemas/farm_pen/block";

fn pen(block: Value) -> Generator {
    farm(json!({ "farm_pen": { "block": block } }))
}

fn only_error(generator: &Generator) -> Diagnostic {
    let error = generator.validate().unwrap_err();
    assert_eq!(error.diagnostics().len(), 1, "{error}");
    error.diagnostics()[0].clone()
}

#[test]
fn a_fault_names_its_place_and_cause() {
    let attribute = |attribute| json!({ "attributes": { "size": attribute } });
    let block = |block| json!({ "block_types": { "gate": block } });
    let inner = json!({ "nesting_mode": "list", "block": attribute(json!({})) });
    for (body, place, cause) in [
        (
            attribute(json!({ "type": "integer" })),
            "attributes/size/type",
            "\"integer\", expected a type",
        ),
        (
            attribute(json!({ "type": ["list"] })),
            "attributes/size/type",
            "length 1",
        ),
        (
            attribute(json!({ "type": ["bag", "bool"] })),
            "attributes/size/type",
            "`bag`",
        ),
        (
            attribute(json!({ "type": ["set", "bool", 1] })),
            "attributes/size/type",
            "too many",
        ),
        (
            attribute(json!({ "type": "bool", "required": "yes" })),
            "attributes/size/required",
            "true or false",
        ),
        (
            block(json!({ "nesting_mode": "heap" })),
            "block_types/gate/nesting_mode",
            "`heap`",
        ),
        (
            block(json!({ "block": {} })),
            "block_types/gate",
            "`nesting_mode`",
        ),
        (
            block(json!({ "nesting_mode": "set", "max_items": -1 })),
            "block_types/gate/max_items",
            "-1",
        ),
        (
            block(inner),
            "block_types/gate/block/attributes/size",
            "neither `type` nor",
        ),
        (
            json!({ "attributes": [] }),
            "attributes",
            "expected an object",
        ),
    ] {
        let fault = only_error(&pen(body));
        assert_eq!(fault.path.join("/"), format!("{PEN}/{place}"));
        assert!(fault.message.contains(cause), "{fault}");
        assert!(
            fault.file == "schema.json" && fault.line > Some(5),
            "{fault}"
        );
    }
}

#[test]
fn a_document_needs_a_known_format_and_a_provider() {
    for (text, cause) in [
        (
            r#"{"format_version": "2.0", "provider_schemas": {}}"#,
            "not `2.0`",
        ),
        (
            r#"{"format_version": "1.0", "provider_schemas": {}}"#,
            "no provider",
        ),
        (
            r#"{"provider_schemas": {"terraform.io/builtin/terraform": {}}}"#,
            "no provider",
        ),
        (r#"{"format_version": "1.0"}"#, "run `tofu init`"),
        (
            r#"{"provider_schemas": {"a.test/one/farm": {}, "a.test/two/farm": {}}}"#,
            "`a.test/one/farm` and `a.test/two/farm`",
        ),
    ] {
        let fault = only_error(&from_text(text));
        assert!(fault.message.contains(cause), "{fault}");
    }
}

#[test]
fn a_fault_in_the_converted_schema_says_where_to_see_it() {
    let generator = farm(json!({ "farm_pig pen": {} }));
    let fault = only_error(&generator);
    assert!(fault.help.unwrap().contains("provgen schema"));
    assert!(schema(&generator)[&fault.path[0]][&fault.path[1]].is_object());
}

#[test]
fn null_counts_as_absent() {
    let gate = |gate| pen(json!({ "block_types": { "gate": gate } }));
    assert_eq!(
        schema(&gate(
            json!({ "nesting_mode": "set", "max_items": null, "block": null })
        )),
        schema(&gate(json!({ "nesting_mode": "set" })))
    );
}

#[test]
fn a_reserved_name_with_no_free_replacement_is_an_error() {
    let text = json!({ "type": "string", "computed": true });
    let fault = only_error(&pen(
        json!({ "attributes": { "urn": text, "farm_urn": text } }),
    ));
    assert!(fault.message.contains("`farm_urn`"), "{fault}");
}

#[test]
fn what_the_bridge_loses_or_refuses_is_a_warning() {
    let text = json!({ "type": "string", "optional": true });
    let namesakes = pen(json!({ "attributes": { "row1": text, "row_1": text } }));
    let strangers = farm(json!({ "farm_pen": {}, "city_park": {} }));
    for (generator, cause) in [
        (namesakes, "`row1` and `row_1`"),
        (strangers, "`city_park`"),
    ] {
        let warnings = generator.validate().unwrap();
        assert!(
            matches!(&warnings[..], [one] if one.message.contains(cause)),
            "{warnings:?}"
        );
    }
}
