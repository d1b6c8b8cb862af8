use std::collections::BTreeMap;
use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_plaincomponent::types::SettingsArgs;
use pulumi_plaincomponent::{Component, ComponentArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let tags = BTreeMap::from([("env", "test")]);
        let settings = SettingsArgs::new().enabled(true).tags(tags);
        let args = ComponentArgs::new().name("my-resource").settings(settings);
        let component = Component::new(&ctx, "myComponent", args);
        ctx.export("label", component.label());
        Ok(())
    })
}
