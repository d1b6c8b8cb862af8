//! A value that a preview does not know is never passed off as empty.

use example_showcase::compute::types::{Login, LoginArgs};
use provgen_runtime::Output;

use super::*;

fn unknown() -> Output<String> {
    Output::unknown()
}

fn notice(path: &str) -> String {
    format!(
        "can't run policy `rule` until the update: \
         property `{path}` of \"web\" can't be known during preview"
    )
}

#[test]
fn the_user_is_warned_whatever_the_rule_does_with_the_error() {
    let rules: [ServerRule; 4] = [
        |server, _| server.get(ServerArgs::zone).map(drop),
        |server, _| server.at(ServerArgs::zone).exists().map(drop),
        |server, _| server.get(ServerArgs::zone).map(drop).or(Ok(())),
        |server, _| panic!("{:?}", server.get(ServerArgs::zone).unwrap()),
    ];
    for rule in rules {
        for zone in [unknown(), unknown().to_secret()] {
            let verdict = preview(args().zone(zone), rule).unwrap();
            assert_eq!(verdict.violations, []);
            assert_eq!(messages(&verdict.undecided), [notice("zone")]);
            assert_eq!(verdict.undecided[0].level, Level::Advisory);
        }
    }
}

#[test]
fn an_unknown_list_is_not_an_empty_one() {
    let given = args().logins(Output::<Vec<Login>>::unknown());
    let verdict = preview(given, |server, _| {
        server.at(ServerArgs::logins).items().map(drop)
    });
    assert_eq!(messages(&verdict.unwrap().undecided), [notice("logins")]);
}

#[test]
fn an_unknown_part_stops_only_a_rule_that_reads_it() {
    let given = || args().logins([LoginArgs::new().user_name("root").shell(unknown())]);
    let whole = preview(given(), |server, _| {
        server.get(ServerArgs::logins).map(drop)
    });
    assert_eq!(messages(&whole.unwrap().undecided), [notice("logins")]);

    let part = preview(given(), |server, check| {
        let login = &server.at(ServerArgs::logins).items()?[0];
        assert!(login.exists()? && !login.is_known());
        check.violation(login.get(LoginArgs::user_name)?.unwrap());
        Ok(())
    });
    let part = part.unwrap();
    assert_eq!(
        (messages(&part.violations), part.undecided.len()),
        (vec!["root"], 0)
    );
}

fn breaks_then_stops(server: &Inputs<Server>, check: &Check) -> Result<()> {
    check.violation("wrong image");
    check.remediate(
        &server.at(ServerArgs::image_id),
        server.get(ServerArgs::zone)?,
    );
    Ok(())
}

#[test]
fn what_was_found_before_the_unknown_stands() {
    let verdict = preview(args().zone(unknown()), breaks_then_stops).unwrap();
    assert_eq!(messages(&verdict.violations), ["wrong image"]);
    assert_eq!(messages(&verdict.undecided), [notice("zone")]);
}

#[test]
fn a_violation_that_the_update_may_mend_does_not_fail_the_preview() {
    let trial = trial(server_rule(breaks_then_stops).level(Level::Remediate));
    let verdict = try_server(trial.mocks(Mocks::new().preview()), args().zone(unknown())).unwrap();
    assert_eq!(verdict.violations, []);
    assert_eq!(
        messages(&verdict.undecided),
        ["wrong image", &notice("zone")]
    );
}

#[test]
fn an_unknown_fails_the_rule_in_an_update() {
    let error = update(args().zone(unknown()), |server, _| {
        server.get(ServerArgs::zone).map(drop)
    });
    assert!(
        error
            .unwrap_err()
            .to_string()
            .ends_with("of \"web\" is not known")
    );
}
