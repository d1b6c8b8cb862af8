use example_showcase::compute::ServerArgs;
use example_showcase::compute::types::LoginArgs;
use provgen_runtime::Result;
use serde_json::json;

use crate::sent;

#[test]
fn keys_may_be_snake_case_or_camel_case() -> Result<()> {
    let args = ServerArgs::try_from(json!({
        "image_id": "debian",
        "size": "x9.new",
        "type": "old",
        "is_ipv6_enabled": true,
        "labels": { "snake_key": "1" },
        "logins": [{ "userName": "ada", "password": "pw" }],
        "disk": { "disk_kind": "network", "size_gb": 8 },
        "zone": null,
    }))?;
    let expected = json!({
        "apiVersion": "v2",
        "imageId": "debian",
        "size": "x9.new",
        "type": "old",
        "isIPv6Enabled": true,
        "labels": { "snake_key": "1" },
        "logins": [{ "userName": "ada", "password": "[secret]", "shell": "/bin/sh" }],
        "disk": { "diskKind": "network", "sizeGb": 8 },
        "zone": "a",
        "priority": 10,
    });
    let args = args.priority(example_showcase::compute::types::Priority::High);
    assert_eq!(sent(args)?, expected);
    Ok(())
}

#[test]
fn every_fault_is_reported_with_its_path() {
    let error = ServerArgs::try_from(json!({
        "apiVersion": "v1",
        "colour": "red",
        "cpuShare": 1,
        "cpu_share": 2,
        "disk": { "diskKind": "tape" },
        "labels": { "a": 1 },
        "logins": [{ "password": 5 }],
        "priority": 3,
        "size": "x1.s",
    }));
    let expected = [
        r#"invalid ServerArgs: property `apiVersion` is always "v2""#,
        "unknown property `colour`",
        "property `cpu_share` is given twice, in two spellings",
        "property `disk`: its `diskKind` names no member of the union",
        r#"property `labels["a"]`: expected a string, found a number"#,
        "property `logins[0].password`: expected a string, found a number",
        "missing required property `logins[0].user_name`",
        "property `priority`: expected one of [0, 10]",
        "missing required property `image_id`",
    ];
    assert_eq!(error.unwrap_err().to_string(), expected.join("; "));
}

#[test]
fn anything_but_an_object_is_refused() {
    let error = LoginArgs::try_from(json!([])).unwrap_err();
    assert_eq!(
        error.to_string(),
        "invalid LoginArgs: expected an object, found a list"
    );
}
