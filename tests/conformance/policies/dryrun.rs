//! Refuses a false value, but only in a preview.

use std::process::ExitCode;

use provgen_runtime::policy::{self, Pack, Rule};

fn main() -> ExitCode {
    policy::run(|_| {
        let description = "Verifies properties are true on dryrun";
        let rule = Rule::any_resource("dry", description, |resource, check| {
            if check.stack().is_preview && resource.by_name::<bool>("value").value()? == Some(false)
            {
                check.violation("This is a test error");
            }
            Ok(())
        });

        Ok(Pack::new("dryrun", "1.0.0").rule(rule))
    })
}
