//! Allows a stack one resource.

use std::process::ExitCode;

use provgen_runtime::policy::{self, Pack, Rule};

fn main() -> ExitCode {
    policy::run(|_| {
        let description = "Stack must contain at most one simple:index:Resource";
        let rule = Rule::stack("stack-size", description, |resources, check| {
            let simple = resources
                .iter()
                .filter(|resource| resource.token == "simple:index:Resource");
            if simple.count() > 1 {
                check.violation("Found an extra simple:index:Resource");
            }
            Ok(())
        });
        Ok(Pack::new("analyze-stack", "1.0.0").rule(rule))
    })
}
