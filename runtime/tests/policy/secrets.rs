//! A secret reaches no message, and stays one through a remediation.

use std::collections::BTreeMap;

use example_showcase::compute::types::LoginArgs;
use provgen_runtime::{Error, Output, json};

use super::*;

const HIDDEN: &str =
    "[the message is hidden, since the rule read a secret in property `zone` of \"web\"]";

fn secret(text: &str) -> Output<String> {
    Output::secret(text.to_owned())
}

#[test]
fn only_literals_are_shown_once_a_secret_is_read() {
    let said = said(args().zone(secret("abc")), |server, check| {
        check.violation(format!("{} before", server.name));
        assert!(server.at(ServerArgs::zone).is_secret());
        let zone = server.get(ServerArgs::zone)?.unwrap();
        assert_eq!(zone, "abc");
        check.violation(zone.to_uppercase());
        check.violation("a literal");
        Ok(())
    });
    assert_eq!(said, ["web before", HIDDEN, "a literal"]);
}

#[test]
fn so_are_errors_and_panics_hidden() {
    let rules: [ServerRule; 2] = [
        |server, _| Err(Error::new(server.get(ServerArgs::zone)?.unwrap())),
        |server, _| panic!("{:?}", server.get(ServerArgs::zone)?),
    ];
    for rule in rules {
        let error = update(args().zone(secret("abc")), rule)
            .unwrap_err()
            .to_string();
        assert!(error.ends_with(HIDDEN) && !error.contains("abc"), "{error}");
    }
}

#[test]
fn what_the_schema_calls_secret_is_hidden_though_the_program_did_not_mark_it() {
    let rules: [ServerRule; 2] = [
        |server, check| {
            assert!(!server.at(ServerArgs::root_key).is_secret());
            check.violation(server.get(ServerArgs::root_key)?.unwrap());
            Ok(())
        },
        |server, check| {
            let logins = server.get(ServerArgs::logins)?.unwrap();
            check.violation(logins[0].password.clone().unwrap());
            Ok(())
        },
    ];
    for rule in rules {
        let verdict = trial(server_rule(rule)).run(async |ctx| {
            let logins = json!([{ "userName": "ann", "password": "hunter2" }]);
            let inputs = json!({ "rootKey": "hunter2", "logins": logins });
            CustomResource::new(&ctx, Server::TOKEN, "web", inputs);
            Ok(())
        });
        assert!(
            verdict.unwrap().violations[0]
                .message
                .starts_with("[the message is hidden")
        );
    }
}

fn secret_labels() -> ServerArgs {
    args().labels(Output::secret(BTreeMap::from([(
        "key".to_owned(),
        "value".to_owned(),
    )])))
}

#[test]
fn the_keys_of_a_secret_map_are_secret() {
    let said = said(secret_labels(), |server, check| {
        for (key, label) in server.at(ServerArgs::labels).entries()? {
            assert_eq!(label.to_string(), "labels[\"…\"]");
            check.violation(key);
        }
        Ok(())
    });
    assert_eq!(said, [HIDDEN.replace("zone", "labels")]);
}

#[test]
fn a_secret_that_the_rule_got_elsewhere_is_masked() {
    let said = said(args().zone(secret("debian")), |server, check| {
        check.violation(format!(
            "not {}",
            server.get(ServerArgs::image_id)?.unwrap()
        ));
        Ok(())
    });
    assert_eq!(said, ["not [secret]"]);
}

#[test]
fn a_remediation_keeps_every_secret() {
    let given = secret_labels().zone(secret("c")).metadata(secret("kept"));
    let inputs = remediated(given, |server, check| {
        check.remediate(&server.at(ServerArgs::image_id), "plain");
        check.remediate(&server.at(ServerArgs::zone), "b");
        check.remediate(&server.at(ServerArgs::labels).entry("team"), "db");
        check.remediate(&server.at(ServerArgs::root_key), "made");
        let login = LoginArgs::new().user_name("ann").password("made");
        check.remediate(&server.at(ServerArgs::logins), [login]);
        let read = server.get(ServerArgs::metadata)?.unwrap();
        check.remediate(
            &server.at(ServerArgs::policy).by_name::<Value>("copy"),
            read,
        );
        Ok(())
    });
    let labels = serde_json::json!({ "key": "value", "team": "db" });
    assert_eq!(inputs["imageId"], "plain");
    assert_eq!(inputs["zone"], Value::secret("b"));
    assert_eq!(inputs["metadata"], Value::secret("kept"));
    assert_eq!(inputs["labels"], Value::secret(labels));
    assert_eq!(inputs["rootKey"], Value::secret("made"));
    assert_eq!(inputs["logins"][0]["password"], Value::secret("made"));
    assert_eq!(inputs["logins"][0]["userName"], "ann");
    assert_eq!(inputs["policy"]["copy"], Value::secret("kept"));
}

#[test]
fn a_key_that_may_be_made_from_a_secret_is_not_shown() {
    let said = said(args().zone(secret("abc")), |server, check| {
        let key = server.get(ServerArgs::zone)?.unwrap().to_uppercase();
        check.remediate(&server.at(ServerArgs::labels).entry(key), "set");
        Ok(())
    });
    assert!(said[0].starts_with("`labels[\"…\"]` lacks"), "{said:?}");
}
