//! Sets each value to the rule's setting.

use std::process::ExitCode;

use provgen_runtime::policy::{self, Level, Pack, Rule};
use provgen_runtime::serde_json::json;

fn main() -> ExitCode {
    policy::run(|_| {
        let description = "Sets the property to the setting";
        let rule = Rule::any_resource("fixup", description, |resource, check| {
            let (value, wanted) = (
                resource.by_name::<bool>("value"),
                check.setting::<bool>("value")?,
            );
            if value.value()? == Some(!wanted) {
                check.violation("The property differs");
                check.remediate(&value, wanted);
            }
            Ok(())
        });
        let rule = rule
            .level(Level::Remediate)
            .setting("value", json!({ "type": "boolean" }));
        Ok(Pack::new("remediate", "3.0.0").rule(rule))
    })
}
