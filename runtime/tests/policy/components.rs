//! A rule sees only what a component's own code tells the engine, after it got its inputs.

use example_showcase::{Site, SiteArgs};
use provgen_runtime::Component;

use super::*;

#[test]
fn a_remediation_that_the_component_would_never_see_is_a_violation() {
    let rule = Rule::resource::<Site>("rule", "", |site, check| {
        check.remediate(&site.at(SiteArgs::replicas), 3);
        Ok(())
    });
    let verdict = trial(rule.level(Level::Remediate)).run(async |ctx| {
        Site::new(&ctx, "one", SiteArgs::new().replicas(1));
        Site::new(&ctx, "three", SiteArgs::new().replicas(3));
        Ok(())
    });
    let verdict = verdict.unwrap();
    assert_eq!(verdict.violators("rule"), ["one"]);
    assert_eq!(verdict.deployment.resource("one").inputs["replicas"], 1);
}

#[test]
fn inputs_that_a_component_withholds_are_not_absent() {
    let rule = Rule::resource::<Site>("rule", "", |site, _| site.get(SiteArgs::domains).map(drop));
    let error = trial(rule).run(async |ctx| {
        Component::new(&ctx, Site::TOKEN, "blog");
        Ok(())
    });
    let error = error.unwrap_err().to_string();
    assert!(
        error.ends_with("does not tell Pulumi its inputs"),
        "{error}"
    );
}
