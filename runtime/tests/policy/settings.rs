//! A rule's settings, and the stack's own.

use serde_json::json;

use super::*;

fn reporting() -> Trial {
    let rule = server_rule(|_, check| {
        let zones: Vec<String> = check.setting("zones")?;
        check.violation(format!("{zones:?} {}", check.setting::<u32>("most")?));
        Ok(())
    });
    let rule = rule.setting("zones", json!({ "type": "array" }));
    trial(rule.setting("most", json!({ "type": "integer", "default": 3 })))
}

#[test]
fn a_setting_is_the_configs_or_else_its_default() {
    let given = || reporting().setting("rule", "zones", ["b"]);
    for (trial, expected) in [
        (given(), r#"["b"] 3"#),
        (given().setting("rule", "most", 5), r#"["b"] 5"#),
    ] {
        assert_eq!(
            messages(&try_server(trial, args()).unwrap().violations),
            [expected]
        );
    }
}

#[test]
fn a_mistake_in_the_settings_is_an_error() {
    let undeclared = server_rule(|_, check| check.setting::<u32>("most").map(drop).or(Ok(())));
    for (trial, expected) in [
        (
            reporting(),
            "setting `zones`: it has no value and no default",
        ),
        (
            reporting().setting("rule", "zones", 1),
            "setting `zones`: invalid type",
        ),
        (
            reporting().setting("rule", "zone", 1),
            "the rule \"rule\" has no setting `zone`",
        ),
        (
            reporting().level("ruler", Level::Advisory),
            "has no rule \"ruler\"",
        ),
        (
            trial(undeclared),
            "setting `most`: the rule does not declare it",
        ),
    ] {
        let error = try_server(trial, args()).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_rule_sees_the_stack_but_not_its_secrets() {
    let rule = server_rule(|_, check| {
        let stack = check.stack();
        assert_eq!((&*stack.name, &*stack.tags["env"]), ("dev", "test"));
        assert_eq!(stack.config::<u32>("replicas")?, Some(2));
        assert_eq!(stack.config::<String>("aws:region")?.as_deref(), Some("eu"));
        assert_eq!(stack.config::<String>("absent")?, None);
        assert!(!format!("{stack:?}").contains("hunter2"));
        check.violation(stack.config::<String>("token").unwrap_err().to_string());
        Ok(())
    });
    let mocks = Mocks::new()
        .stack("shop", "dev")
        .config("shop:replicas", "2");
    let mocks = mocks
        .config("aws:region", "eu")
        .secret_config("shop:token", "hunter2");
    let verdict = try_server(trial(rule).mocks(mocks).tag("env", "test"), args()).unwrap();
    let expected = "setting `shop:token`: it is secret, so a policy pack cannot read it";
    assert_eq!(messages(&verdict.violations), [expected]);
}
