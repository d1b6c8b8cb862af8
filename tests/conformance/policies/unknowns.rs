//! Reports each value, which may be unknown or secret.

use std::process::ExitCode;

use provgen_runtime::policy::{self, Level, Pack, Rule};

fn main() -> ExitCode {
    policy::run(|_| {
        let description = "Reports the value";
        let rule = Rule::any_resource("report", description, |resource, check| {
            if resource.token == "simple:index:Resource" {
                // Literals, since some of the values are secret.
                match resource.by_name::<bool>("value").value()? {
                    Some(true) => check.violation("value is true"),
                    _ => check.violation("value is false"),
                }
            }
            Ok(())
        });
        let rule = rule.level(Level::Advisory);
        Ok(Pack::new("unknowns", "1.0.0").rule(rule))
    })
}
