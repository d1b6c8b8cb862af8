//! Has settings that the engine must validate.

use std::process::ExitCode;

use provgen_runtime::policy::{self, Level, Pack, Rule};
use provgen_runtime::serde_json::json;

fn main() -> ExitCode {
    policy::run(|_| {
        let description = "Verifies property matches config";
        let rule = Rule::any_resource("validator", description, |resource, check| {
            let names: Vec<String> = check.setting("names")?;
            if let Some(value) = resource.by_name::<bool>("value").value()?
                && value != check.setting::<bool>("value")?
                && names.contains(&resource.name)
            {
                check.violation(format!("Property was {value}"));
            }
            Ok(())
        });
        let names = json!({ "type": "array", "items": { "type": "string" }, "minItems": 1 });
        let rule = rule
            .level(Level::Advisory)
            .setting("value", json!({ "type": "boolean" }))
            .setting("names", names);
        Ok(Pack::new("config-schema", "3.0.0").rule(rule))
    })
}
