use provgen_runtime::provider::Action::{self, Replace, Same, Update};
use provgen_runtime::{Input, Value, json};

use super::*;

#[track_caller]
fn expect(old: Input<Value>, new: Input<Value>, action: Action, paths: &[&str]) {
    let outcome = change(old, new);
    assert_eq!(
        (outcome.action, outcome.changes.join(" ")),
        (action, paths.join(" "))
    );
}

#[test]
fn changes_are_named_by_their_paths() {
    let inputs = |user: &str, tag: &str| json!({ "logins": [{ "user": "a" }, { "user": user }], "tags": { "a.b": tag, "same": "x" } });
    expect(inputs("b", "1"), inputs("b", "1"), Same, &[]);
    expect(
        inputs("b", "1"),
        inputs("c", "2"),
        Update,
        &["logins[1].user", "tags[\"a.b\"]"],
    );
    let added = [
        "logins[0].user",
        "logins[1].user",
        "tags.same",
        "tags[\"a.b\"]",
    ];
    expect(json!({}), inputs("b", "1"), Update, &added);
    expect(json!({}), json!({ "tags": {} }), Update, &["tags"]);
    expect(
        json!({ "port": 1 }),
        json!({ "port": { "user": "a" } }),
        Update,
        &["port"],
    );
    expect(json!({ "size": 1 }), json!({ "text": null }), Same, &[]);
}

#[test]
fn the_schema_says_what_replaces() {
    expect(
        json!({ "name": "a" }),
        json!({ "name": "b" }),
        Replace,
        &["name"],
    );
    // Only the output of this name is marked.
    expect(json!({ "zone": "a" }), json!({}), Replace, &["zone"]);
    let disk = |kind: &str| json!({ "disk": { "kind": kind } });
    expect(disk("a"), disk("b"), Replace, &["disk.kind"]);
    expect(json!({}), disk("b"), Replace, &["disk.kind", "disk.sizeGb"]);
    expect(
        json!({}),
        json!({ "disk": { "sizeGb": 5 } }),
        Update,
        &["disk.sizeGb"],
    );
}

#[test]
fn a_union_is_compared_as_the_member_that_it_is() {
    let placed = |kind: &str, place: &str| json!({ "backup": { "kind": kind, "place": place } });
    let paths = ["backup.place"];
    expect(placed("local", "a"), placed("local", "b"), Replace, &paths);
    expect(placed("remote", "a"), placed("remote", "b"), Update, &paths);
    expect(
        placed("local", "a"),
        placed("remote", "a"),
        Update,
        &["backup.kind"],
    );
    let by = |user: &str| json!({ "backup": { "kind": "remote", "access": { "user": user } } });
    expect(by("a"), by("b"), Update, &["backup.access.user"]);
}

#[test]
fn an_unknown_may_be_any_change() {
    expect(
        json!({}),
        json!({ "rack": Value::Unknown }),
        Replace,
        &["rack"],
    );
    expect(
        json!({}),
        json!({ "chain": Value::Unknown }),
        Update,
        &["chain"],
    );
    expect(
        json!({ "text": "a" }),
        json!({ "text": Value::Unknown }),
        Update,
        &["text"],
    );
    expect(
        json!({}),
        json!({ "disk": Value::Unknown }),
        Replace,
        &["disk"],
    );
    expect(
        json!({}),
        json!({ "logins": Value::Unknown }),
        Replace,
        &["logins"],
    );
}

#[test]
fn the_provider_has_the_last_word() {
    expect(
        json!({ "colour": "red" }),
        json!({ "colour": "RED" }),
        Same,
        &[],
    );
    expect(
        json!({ "colour": "red" }),
        json!({ "colour": "blue" }),
        Update,
        &["colour"],
    );
    let login = json!({ "logins": [{ "user": "a", "shell": "sh" }] });
    expect(
        json!({}),
        login,
        Replace,
        &["logins[0].shell", "logins[0].user"],
    );
    expect(
        json!({ "disk": {} }),
        json!({ "disk": { "kind": "elastic" } }),
        Update,
        &["disk.kind"],
    );
    expect(
        json!({ "mode": "renew" }),
        json!({ "mode": "renew" }),
        Update,
        &["session"],
    );
}

#[test]
fn a_misspelled_path_fails_the_diff() {
    let stack = lab();
    stack.up(PROBE, "a", json!({})).unwrap();
    assert_eq!(
        error(stack.up(PROBE, "a", json!({ "mode": "misspell" }))),
        "the provider's `diff` is wrong: the schema has no `disk.sise`"
    );
}

#[test]
fn a_replacement_creates_first_unless_the_provider_says_otherwise() {
    let stack = lab();
    stack.up(PROBE, "a", json!({ "zone": "a" })).unwrap();
    stack.up(PROBE, "a", json!({ "zone": "b" })).unwrap();
    stack
        .up(PROBE, "a", json!({ "zone": "c", "disk": {} }))
        .unwrap();
    assert_eq!(
        calls(&stack)[1..],
        ["create a", "delete a", "delete a", "create a"]
    );
}

#[test]
fn with_no_update_a_change_replaces() {
    let stack = lab();
    stack.up(BRICK, "a", json!({ "label": "x" })).unwrap();
    assert_eq!(
        stack
            .up(BRICK, "a", json!({ "label": "y" }))
            .unwrap()
            .action,
        Replace
    );
    assert_eq!(calls(&stack), ["create a", "create a", "delete a"]);
}

#[test]
fn a_replacement_with_the_old_id_is_not_deleted() {
    let stack = lab();
    stack
        .up(BRICK, "a", json!({ "label": "x", "mode": "fixedId" }))
        .unwrap();
    stack
        .up(BRICK, "a", json!({ "label": "y", "mode": "fixedId" }))
        .unwrap();
    assert!(
        calls(&stack)[2].starts_with("it is not deleted"),
        "{:?}",
        calls(&stack)
    );
    stack.destroy("a").unwrap();
    assert_eq!(calls(&stack)[3..], ["delete a"]);
}
