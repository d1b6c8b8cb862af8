//! Has a rule with a name that Pulumi reserves.

use std::process::ExitCode;

use provgen_runtime::policy::{self, Pack, Rule};

fn main() -> ExitCode {
    policy::run(|_| {
        let rule = Rule::any_resource("all", "Has a reserved name", |_, _| Ok(()));
        Ok(Pack::new("invalid", "1.0.0").rule(rule))
    })
}
