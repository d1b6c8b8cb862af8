//! Holds each value to the rule's setting.

use std::process::ExitCode;

use provgen_runtime::policy::{self, Pack, Rule};
use provgen_runtime::serde_json::json;

fn main() -> ExitCode {
    policy::run(|_| {
        let description = "Verifies properties";
        let rule = Rule::any_resource("allowed", description, |resource, check| {
            if let Some(value) = resource.by_name::<bool>("value").value()?
                && value != check.setting::<bool>("value")?
            {
                check.violation(format!("Property was {value}"));
            }
            Ok(())
        });
        let rule = rule.setting("value", json!({ "type": "boolean" }));
        Ok(Pack::new("config", "2.0.0").rule(rule))
    })
}
