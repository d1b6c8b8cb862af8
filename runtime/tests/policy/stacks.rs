//! Rules for a whole stack.

use example_showcase::compute::types::{LoginArgs, Size};
use provgen_runtime::policy::Outputs;

use super::*;

type StackRule = fn(&[Outputs], &Check) -> Result<()>;

/// Tries a stack in which the server "web" is in the zone that "db" was given.
fn try_stack(mocks: Mocks, rule: StackRule) -> Result<Verdict> {
    let reply = || serde_json::json!({ "cpuShare": 0.5, "rootKey": "hunter2" });
    let mocks = mocks.on_resource(Server::TOKEN, move |_| Ok(reply()));
    trial(Rule::stack("rule", "", rule))
        .mocks(mocks)
        .run(async |ctx| {
            let db = Server::new(
                &ctx,
                "db",
                args().logins([LoginArgs::new().user_name("ann")]),
            );
            Server::new(&ctx, "web", args().zone(db.zone()));
            Ok(())
        })
}

fn servers(resources: &[Outputs]) -> Vec<Outputs<Server>> {
    Vec::from_iter(resources.iter().filter_map(Outputs::of))
}

#[test]
fn a_getter_selects_its_output_with_its_type() {
    let verdict = try_stack(Mocks::new(), |resources, check| {
        let [db, web] = &servers(resources)[..] else {
            panic!()
        };
        assert_eq!(db.get(Server::cpu_share)?, Some(0.5));
        assert_eq!(db.get(Server::size)?, Some(Size::Small));
        assert_eq!(db.get(Server::labels)?, None);
        let name = db.at(Server::logins).items()?[0].get(LoginArgs::user_name)?;
        assert_eq!(name.as_deref(), Some("ann"));
        assert_eq!(web.dependencies(), std::slice::from_ref(&db.urn));
        assert_eq!(web.property_dependencies()["zone"], web.dependencies());
        check.violation_by(web, "by the server");
        check.violation("by the stack");
        Ok(())
    });
    assert_eq!(verdict.unwrap().violators("rule"), ["", "web"]);
}

#[test]
fn an_output_that_a_preview_leaves_out_is_unknown() {
    let verdict = try_stack(Mocks::new().preview(), |resources, check| {
        let db = &servers(resources)[0];
        check.violation(format!("{:?}", db.get(Server::cpu_share)?));
        check.violation(format!("{:?}", db.get(Server::labels)?));
        Ok(())
    });
    let verdict = verdict.unwrap();
    assert_eq!(messages(&verdict.violations), ["Some(0.5)"]);
    assert!(
        verdict.undecided[0]
            .message
            .contains("property `labels` of \"db\"")
    );
}

#[test]
fn an_output_that_the_schema_calls_secret_is_hidden() {
    let verdict = try_stack(Mocks::new(), |resources, check| {
        check.violation(servers(resources)[0].get(Server::root_key)?.unwrap());
        Ok(())
    });
    assert!(
        verdict.unwrap().violations[0]
            .message
            .starts_with("[the message is hidden")
    );
}

#[test]
fn what_is_no_getter_of_a_property_fails_the_rule() {
    let rules: [StackRule; 2] = [
        |resources, _| servers(resources)[0].get(Server::id).map(drop),
        |resources, _| {
            let is_a = |server: &Server| server.zone().map(|zone| zone == "a");
            servers(resources)[0].get(is_a).map(drop)
        },
    ];
    for rule in rules {
        let error = try_stack(Mocks::new(), rule).unwrap_err().to_string();
        assert!(
            error.contains("select a property with an SDK's own setter or getter"),
            "{error}"
        );
    }
}

#[test]
fn a_part_that_a_preview_leaves_out_is_unknown() {
    let rules: [StackRule; 2] = [
        |resources, _| servers(resources)[0].get(Server::logins).map(drop),
        |resources, _| {
            let logins = servers(resources)[0].at(Server::logins).items()?;
            logins[0].get(LoginArgs::user_name).map(drop)
        },
    ];
    for rule in rules {
        for (mocks, undecided) in [(Mocks::new().preview(), 1), (Mocks::new(), 0)] {
            let reply = |_: &_| Ok(serde_json::json!({ "logins": [{ "shell": "sh" }] }));
            let trial =
                trial(Rule::stack("rule", "", rule)).mocks(mocks.on_resource(Server::TOKEN, reply));
            assert_eq!(
                try_server(trial, args()).unwrap().undecided.len(),
                undecided
            );
        }
    }
}

#[test]
fn a_struct_is_unknown_while_a_preview_leaves_out_an_optional_field() {
    let verdict = try_stack(Mocks::new().preview(), |resources, check| {
        let login = &servers(resources)[0].at(Server::logins).items()?[0];
        assert!(!login.is_known() && !login.field(|login| &login.password).is_known());
        check.violation(login.field(|login| &login.user_name).value()?.unwrap());
        check.violation(format!("{:?}", login.value()?));
        Ok(())
    });
    let verdict = verdict.unwrap();
    assert_eq!(messages(&verdict.violations), ["ann"]);
    assert!(verdict.undecided[0].message.contains("`logins[0]`"));
}

#[test]
fn a_struct_with_every_field_is_known_in_a_preview() {
    let rule = Rule::stack("rule", "", |resources, check| {
        let logins = servers(resources)[0].get(Server::logins)?;
        assert_eq!(logins.unwrap()[0].user_name, "ann");
        check.violation("ran");
        Ok(())
    });
    let login = LoginArgs::new()
        .user_name("ann")
        .shell("sh")
        .password("hunter2");
    let verdict = try_server(
        trial(rule).mocks(Mocks::new().preview()),
        args().logins([login]),
    );
    assert_eq!(messages(&verdict.unwrap().violations), ["ran"]);
}
