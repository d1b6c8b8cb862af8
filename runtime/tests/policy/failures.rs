//! A rule that goes wrong has not passed.

use provgen_runtime::policy::Stack;
use provgen_runtime::{CustomResource, Error, json};

use super::*;

fn failure(rule: ServerRule) -> String {
    update(args(), rule).unwrap_err().to_string()
}

#[test]
fn an_error_or_a_panic_fails_the_rule() {
    let error = failure(|_, _| Err(Error::new("no network")));
    assert_eq!(error, "rule on web: the rule failed: no network");
    assert!(failure(|_, _| panic!("on purpose")).ends_with("panicked: on purpose"));
}

#[test]
fn a_property_of_the_wrong_type_fails_the_rule_even_if_it_drops_the_error() {
    let cases: [(ServerRule, &str); 3] = [
        (
            |server, _| server.get(ServerArgs::logins).map(drop).or(Ok(())),
            "\"web\": property `logins`: expected a list, found a string",
        ),
        (
            |server, _| server.at(ServerArgs::logins).items().map(drop).or(Ok(())),
            "property `logins` of \"web\": expected a list, found a string",
        ),
        (
            |server, _| Ok(_ = server.at(ServerArgs::labels).entry("a").is_known()),
            "expected an object around property `labels[\"a\"]` of \"web\", found a list",
        ),
    ];
    for (rule, expected) in cases {
        let error = trial(server_rule(rule)).run(async |ctx| {
            let inputs = json!({ "logins": "root", "labels": ["a"] });
            CustomResource::new(&ctx, Server::TOKEN, "web", inputs);
            Ok(())
        });
        let expected = format!("rule on web: the rule failed: {expected}");
        assert_eq!(error.unwrap_err().to_string(), expected);
    }
}

#[test]
fn a_function_that_is_no_setter_fails_the_rule() {
    let error = failure(|server, _| server.get::<String, _>(|args, _| args).map(drop));
    assert!(error.contains("select a property with an SDK's own setter"));
}

#[test]
fn a_pack_that_the_engine_would_misread_is_refused() {
    let rule = |name| Rule::any_resource(name, "", |_, _| Ok(()));
    let pack = || Pack::new("pack", "1.0.0");
    let cases = [
        (
            Pack::new("my pack", "1.0.0"),
            "a pack cannot be named \"my pack\"",
        ),
        (
            pack().rule(rule("all")),
            "rule \"all\": Pulumi allows no rule",
        ),
        (
            pack().rule(rule("a")).rule(rule("a")),
            "rule \"a\": another rule has this name",
        ),
        (
            pack().rule(rule("a").setting("enforcementLevel", serde_json::json!({}))),
            "rule \"a\": Pulumi reserves",
        ),
        (
            pack().rule(rule("a").setting("b", "string".into())),
            "rule \"a\": the schema of `b` is not an object",
        ),
    ];
    for (pack, expected) in cases {
        let error = try_server(Trial::new(move |_: &Stack| Ok(pack.clone())), args()).unwrap_err();
        assert!(error.to_string().starts_with(expected), "{error}");
    }
}
