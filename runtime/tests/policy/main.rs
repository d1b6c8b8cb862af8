//! Policy packs, on trial. tests/plugin/check_policy.py runs one on the real engine.

mod aliases;
mod components;
mod failures;
mod manual;
mod reading;
mod remediation;
mod secrets;
mod settings;
mod stacks;
mod unknowns;

use example_showcase::compute::{Server, ServerArgs};
use provgen_runtime::mock::Mocks;
use provgen_runtime::policy::{Check, Inputs, Level, Pack, Rule, Trial, Verdict, Violation};
use provgen_runtime::{CustomResource, Result, Value};

type ServerRule = fn(&Inputs<Server>, &Check) -> Result<()>;

fn args() -> ServerArgs {
    ServerArgs::new().image_id("debian").size("x1.s")
}

fn trial(rule: Rule) -> Trial {
    Trial::new(move |_| Ok(Pack::new("pack", "1.0.0").rule(rule.clone())))
}

fn server_rule(rule: ServerRule) -> Rule {
    Rule::resource("rule", "The description.", rule)
}

/// Tries a program whose one resource is the server "web".
fn try_server(trial: Trial, args: ServerArgs) -> Result<Verdict> {
    trial.run(async |ctx| {
        Server::new(&ctx, "web", args);
        Ok(())
    })
}

/// Tries a resource "web" whose inputs come from another SDK than the pack's.
fn try_untyped(rule: Rule, token: &str, inputs: serde_json::Value) -> Result<Verdict> {
    trial(rule).run(async |ctx| {
        CustomResource::new(&ctx, token, "web", Value::from(inputs));
        Ok(())
    })
}

fn update(args: ServerArgs, rule: ServerRule) -> Result<Verdict> {
    try_server(trial(server_rule(rule)), args)
}

fn preview(args: ServerArgs, rule: ServerRule) -> Result<Verdict> {
    try_server(trial(server_rule(rule)).mocks(Mocks::new().preview()), args)
}

/// The server's inputs once the rule has remediated them.
fn remediated(args: ServerArgs, rule: ServerRule) -> Value {
    let verdict = try_server(trial(server_rule(rule).level(Level::Remediate)), args).unwrap();
    assert_eq!(verdict.violations, []);
    verdict.deployment.resource("web").inputs.clone()
}

fn messages(found: &[Violation]) -> Vec<&str> {
    Vec::from_iter(found.iter().map(|violation| violation.message.as_str()))
}

/// The messages of the violations that the rule finds in an update.
fn said(args: ServerArgs, rule: ServerRule) -> Vec<String> {
    let violations = update(args, rule).unwrap().violations;
    Vec::from_iter(violations.into_iter().map(|violation| violation.message))
}
