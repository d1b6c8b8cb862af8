//! Has a rule that is made from the stack's config.

use std::process::ExitCode;

use provgen_runtime::policy::{self, Pack, Rule};

fn main() -> ExitCode {
    policy::run(|stack| {
        let wanted = stack.config::<bool>("value")?.unwrap_or_default();
        let description = format!("Verifies property is {wanted}");
        let rule = Rule::any_resource(
            format!("validate-{wanted}"),
            description,
            move |resource, check| {
                if let Some(value) = resource.by_name::<bool>("value").value()?
                    && value != wanted
                {
                    check.violation(format!("Property was {value}"));
                }
                Ok(())
            },
        );

        Ok(Pack::new("stack-config", "2.0.0").rule(rule))
    })
}
