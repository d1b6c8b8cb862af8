//! A stack may have a rule's type under the token of another version of its provider.

use serde_json::json;

use super::*;

const OLD_TOKEN: &str = "showcase:index/machine:Machine";

#[test]
fn a_typed_rule_runs_for_an_alias_of_its_type() {
    let typed = server_rule(|server, check| {
        check.violation(server.get(ServerArgs::zone)?.unwrap());
        Ok(())
    });
    let whole = Rule::stack("rule", "", |resources, check| {
        for server in resources.iter().filter_map(|any| any.of::<Server>()) {
            check.violation(server.get(Server::zone)?.unwrap());
        }
        Ok(())
    });
    for rule in [typed, whole] {
        let verdict = try_untyped(rule, OLD_TOKEN, json!({ "zone": "c" })).unwrap();
        assert_eq!(messages(&verdict.violations), ["c"]);
    }
}

#[test]
fn an_alias_is_not_given_an_input_that_its_own_schema_may_lack() {
    let rule = server_rule(|server, check| {
        check.remediate(&server.at(ServerArgs::zone), "b");
        Ok(())
    });
    let verdict = try_untyped(rule.level(Level::Remediate), OLD_TOKEN, json!({})).unwrap();
    assert_eq!(verdict.violators("rule"), ["web"]);
    assert_eq!(verdict.deployment.resource("web").inputs, json!({}));
}
