//! Holds each value to a tag of the stack.

use std::process::ExitCode;

use provgen_runtime::policy::{self, Pack, Rule};

fn main() -> ExitCode {
    policy::run(|_| {
        let description = "Verifies property equals the stack tag value";
        let rule = Rule::any_resource("allowed", description, |resource, check| {
            if let Some(value) = resource.by_name::<bool>("value").value()?
                && value != check.stack().tags["value"].parse::<bool>()?
            {
                check.violation(format!("Property was {value}"));
            }
            Ok(())
        });

        Ok(Pack::new("stack-tags", "2.0.0").rule(rule))
    })
}
