//! Has a rule whose level the config changes.

use std::process::ExitCode;

use provgen_runtime::policy::{self, Level, Pack, Rule};

fn main() -> ExitCode {
    policy::run(|_| {
        let description = "Verifies property is false";
        let rule = Rule::any_resource("false", description, |resource, check| {
            if resource.by_name::<bool>("value").value()? == Some(true) {
                check.violation("Property was true");
            }
            Ok(())
        });
        let rule = rule.level(Level::Advisory);
        Ok(Pack::new("enforcement-config", "3.0.0").rule(rule))
    })
}
