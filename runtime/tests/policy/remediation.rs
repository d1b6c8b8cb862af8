//! What a remediation changes, and when.

use std::sync::atomic::{AtomicBool, Ordering};

use example_showcase::compute::types::{LocalDiskArgs, LoginArgs, Size};
use example_showcase::types::RetryArgs;
use example_showcase::{Provider, ProviderArgs};
use provgen_runtime::{Error, Output, ResourceOptions};
use serde_json::json;

use super::*;

fn in_zone_b(server: &Inputs<Server>, check: &Check) -> Result<()> {
    let zone = server.at(ServerArgs::zone);
    if zone.value()?.as_deref() != Some("b") {
        check.violation("another zone");
        check.remediate(&zone, "b");
    }
    Ok(())
}

#[test]
fn the_level_says_whether_a_rule_remediates_reports_or_rests() {
    for (level, zone, violators) in [
        (Level::Remediate, "b", &[][..]),
        (Level::Mandatory, "c", &["web"]),
        (Level::Advisory, "c", &["web"]),
        (Level::Disabled, "c", &[]),
    ] {
        let trial = trial(server_rule(in_zone_b)).level("rule", level);
        let verdict = try_server(trial, args().zone("c")).unwrap();
        assert_eq!(verdict.deployment.resource("web").inputs["zone"], zone);
        assert_eq!(verdict.violators("rule"), violators);
        assert!(verdict.violations.iter().all(|found| found.level == level));
    }
}

#[test]
fn a_remediation_that_does_not_mend_leaves_the_violation() {
    let rule = server_rule(|server, check| {
        check.violation("never right");
        check.remediate(&server.at(ServerArgs::zone), "b");
        Ok(())
    });
    let verdict = try_server(trial(rule.level(Level::Remediate)), args()).unwrap();
    assert_eq!(verdict.violators("rule"), ["web"]);
}

#[test]
fn a_remediation_takes_what_the_setter_takes() {
    let given = args()
        .cpu_share(0.5)
        .logins([LoginArgs::new().user_name("ann")]);
    let inputs = remediated(given, |server, check| {
        check.remediate(&server.at(ServerArgs::size), Size::Large);
        check.remediate(&server.at(ServerArgs::cpu_share), None::<f64>);
        check.remediate(
            &server.at(ServerArgs::disk),
            LocalDiskArgs::new().size_gb(5),
        );
        check.remediate(&server.at(ServerArgs::labels).entry("team"), "db");
        check.remediate(
            &server.at(ServerArgs::policy).by_name::<bool>("open"),
            None::<bool>,
        );
        for login in server.at(ServerArgs::logins).items()? {
            check.remediate(&login.at(LoginArgs::shell), "/bin/false");
        }
        Ok(())
    });
    let expected = json!({
        "apiVersion": "v2",
        "disk": { "diskKind": "local", "sizeGb": 5 },
        "imageId": "debian",
        "labels": { "team": "db" },
        "logins": [{ "shell": "/bin/false", "userName": "ann" }],
        "size": "x1.l",
        "zone": "a",
    });
    assert_eq!(inputs, expected);
}

#[test]
fn each_rule_sees_the_remediations_before_it() {
    let label = Rule::resource::<Server>("label", "", |server, check| {
        let zone = server.get(ServerArgs::zone)?;
        check.remediate(&server.at(ServerArgs::labels).entry("zone"), zone);
        Ok(())
    });
    let [zone, label] = [server_rule(in_zone_b), label].map(|rule| rule.level(Level::Remediate));
    let pack = Pack::new("pack", "1.0.0").rule(zone).rule(label);
    let verdict = try_server(Trial::new(move |_| Ok(pack.clone())), args()).unwrap();
    assert_eq!(
        verdict.deployment.resource("web").inputs["labels"],
        json!({ "zone": "b" })
    );
}

#[test]
fn what_is_unknown_stays_unknown() {
    let rule = server_rule(|server, check| {
        check.remediate(&server.at(ServerArgs::zone), "b");
        check.remediate(&server.at(ServerArgs::labels).entry("team"), "db");
        Ok(())
    });
    let trial = trial(rule.level(Level::Remediate)).mocks(Mocks::new().preview());
    let labels = Output::<std::collections::BTreeMap<String, String>>::unknown();
    let verdict = try_server(trial, args().labels(labels)).unwrap();
    let inputs = &verdict.deployment.resource("web").inputs;
    assert_eq!(
        (&inputs["labels"], &inputs["zone"]),
        (&Value::Unknown, &"b".into())
    );
    assert_eq!(verdict.undecided.len(), 1);
}

#[test]
fn a_remediation_that_cannot_be_sent_fails_the_rule() {
    let cases: [(ServerRule, &str); 3] = [
        (
            |server, check| {
                let size = server.at(ServerArgs::disk).at(LocalDiskArgs::size_gb);
                check.remediate(&size, i64::MAX);
                Ok(())
            },
            "the new value is an integer beyond 2^53",
        ),
        (
            |server, check| {
                check.remediate(&server.at(ServerArgs::zone), Output::<String>::unknown());
                Ok(())
            },
            "the new value is unknown",
        ),
        (
            |server, check| {
                check.remediate(&server.provider().unwrap().by_name::<String>("region"), "x");
                Ok(())
            },
            "only a resource's rule can, and only for that resource",
        ),
    ];
    for (rule, expected) in cases {
        let error = trial(server_rule(rule).level(Level::Remediate)).run(async |ctx| {
            let provider = Provider::new(&ctx, "eu", ProviderArgs::new());
            Server::with_options(
                &ctx,
                "web",
                args(),
                ResourceOptions::new().provider(&provider),
            );
            Ok(())
        });
        let error = error.unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn at_another_level_an_input_that_needs_its_remediation_is_a_violation() {
    let rule: ServerRule = |server, check| {
        check.remediate(&server.at(ServerArgs::zone), "b");
        Ok(())
    };
    let expected = "`zone` lacks the value that the level `remediate` would give it";
    assert_eq!(said(args().zone("c"), rule), [expected]);
    assert_eq!(said(args().zone("b"), rule), [""; 0]);
    assert_eq!(said(args().zone("c"), in_zone_b), ["another zone"]);
    let verdict = preview(args().zone(Output::<String>::unknown()), rule).unwrap();
    assert_eq!((verdict.violations.len(), verdict.undecided.len()), (0, 1));
}

#[test]
fn a_rule_that_fails_only_while_it_remediates_has_not_passed() {
    let has_run = AtomicBool::new(false);
    let rule = Rule::resource::<Server>("rule", "", move |_, _| {
        match has_run.swap(true, Ordering::Relaxed) {
            true => Ok(()),
            false => Err(Error::new("no network")),
        }
    });
    let error = try_server(trial(rule.level(Level::Remediate)), args()).unwrap_err();
    let expected = "rule on web: the rule failed: no network";
    assert!(error.to_string().ends_with(expected), "{error}");
}

#[test]
fn a_providers_setting_in_json_text_is_read_and_mended_as_an_object() {
    let rule = Rule::resource::<Provider>("rule", "", |provider, check| {
        assert_eq!(provider.get(ProviderArgs::region)?.as_deref(), Some("[1]"));
        let retry = provider.at(ProviderArgs::retry);
        check.remediate(
            &retry.at(RetryArgs::backoff),
            retry.get(RetryArgs::max_tries)?.map(|tries| tries as f64),
        );
        Ok(())
    });
    let (text, mended) = (r#"{"maxTries": 9}"#, json!({ "maxTries": 9, "backoff": 9 }));
    for (given, expected) in [
        (Value::from(text), Value::from(mended.clone())),
        (Value::secret(text), Value::secret(mended)),
    ] {
        let verdict = trial(rule.clone().level(Level::Remediate)).run(async |ctx| {
            let inputs = provgen_runtime::json!({ "region": "[1]", "retry": given });
            CustomResource::new(&ctx, Provider::TOKEN, "eu", inputs);
            Ok(())
        });
        assert_eq!(
            verdict.unwrap().deployment.resource("eu").inputs["retry"],
            expected
        );
    }
}

#[test]
fn a_remediation_that_a_later_rule_undoes_is_a_violation() {
    let in_zone = |zone: &'static str| {
        let rule = Rule::resource::<Server>(zone, "", move |server, check| {
            check.remediate(&server.at(ServerArgs::zone), zone);
            Ok(())
        });
        rule.level(Level::Remediate)
    };
    let pack = Pack::new("pack", "1.0.0")
        .rule(in_zone("b"))
        .rule(in_zone("c"));
    let verdict = try_server(Trial::new(move |_| Ok(pack.clone())), args()).unwrap();
    assert_eq!(verdict.violators("b"), ["web"]);
    let expected = "`zone` still differs from its remediation";
    assert_eq!(messages(&verdict.violations), [expected]);
}

#[test]
fn a_rule_may_amend_its_own_remediation() {
    let inputs = remediated(args(), |server, check| {
        let labels = server.at(ServerArgs::labels);
        check.remediate(&labels, [("team", "db")]);
        check.remediate(&labels.entry("tier"), "gold");
        Ok(())
    });
    assert_eq!(inputs["labels"], json!({ "team": "db", "tier": "gold" }));
}

#[test]
fn a_setting_in_text_does_not_differ_from_its_value() {
    let rule = server_rule(|server, check| {
        check.remediate(&server.at(ServerArgs::is_ipv6_enabled), true);
        Ok(())
    });
    let verdict = try_untyped(rule, Server::TOKEN, json!({ "isIPv6Enabled": "true" }));
    assert_eq!(verdict.unwrap().violations, []);
}

#[test]
fn a_property_that_the_sdk_lacks_is_never_dropped() {
    let mend = |rule: ServerRule| {
        let inputs = json!({ "logins": [{ "userName": "ann", "needsToken": true }] });
        try_untyped(
            server_rule(rule).level(Level::Remediate),
            Server::TOKEN,
            inputs,
        )
    };
    let whole = mend(|server, check| {
        let mut logins = server.get(ServerArgs::logins)?.unwrap();
        logins[0].shell = Some("sh".to_owned());
        check.remediate(&server.at(ServerArgs::logins), logins);
        Ok(())
    });
    let error = whole.unwrap_err().to_string();
    assert!(error.contains("would drop `needsToken`"), "{error}");

    let part = mend(|server, check| {
        let logins = server.at(ServerArgs::logins).items()?;
        check.remediate(&logins[0].at(LoginArgs::shell), "sh");
        Ok(())
    });
    assert_eq!(
        part.unwrap().deployment.resource("web").inputs["logins"],
        json!([{ "userName": "ann", "needsToken": true, "shell": "sh" }])
    );
}

#[test]
fn a_bridges_list_of_defaults_is_kept_but_is_no_entry() {
    let rule = server_rule(|server, check| {
        let count = server.get(ServerArgs::labels)?.unwrap().len();
        check.remediate(&server.at(ServerArgs::cpu_share), count as f64);
        Ok(())
    });
    let labels = json!({ "team": "db", "__defaults": [] });
    let inputs = json!({ "labels": labels });
    let verdict = try_untyped(rule.level(Level::Remediate), Server::TOKEN, inputs).unwrap();
    assert_eq!(
        verdict.deployment.resource("web").inputs,
        json!({ "labels": labels, "cpuShare": 1 })
    );
}
