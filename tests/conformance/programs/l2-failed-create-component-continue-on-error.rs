use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_failingcomponent::{Component, ComponentArgs};
use pulumi_simple::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let component = Component::new(&ctx, "comp", ComponentArgs::new());
        let args = ResourceArgs::new().value(component.value().map(|value| value == "hello"));
        Resource::new(&ctx, "dependent", args);
        Resource::new(&ctx, "independent", ResourceArgs::new().value(true));
        ctx.export("componentValue", component.value());
        Ok(())
    })
}
