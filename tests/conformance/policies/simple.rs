//! Warns of a true value, and refuses a false one.

use std::process::ExitCode;

use provgen_runtime::policy::{self, Level, Pack, Rule};

fn main() -> ExitCode {
    policy::run(|_| {
        let warn = Rule::any_resource(
            "truthiness",
            "Verifies properties are true",
            |resource, check| {
                if resource.by_name::<bool>("value").value()? == Some(true) {
                    check.violation("This is a test warning");
                }
                Ok(())
            },
        );
        let refuse = Rule::any_resource(
            "falsiness",
            "Verifies properties are false",
            |resource, check| {
                if resource.by_name::<bool>("value").value()? == Some(false) {
                    check.violation("This is a test error");
                }
                Ok(())
            },
        );
        let pack = Pack::new("simple", "1.0.0");
        Ok(pack.rule(warn.level(Level::Advisory)).rule(refuse))
    })
}
