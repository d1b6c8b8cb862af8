use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_subpackage::{HelloWorld, HelloWorldArgs, HelloWorldComponent, HelloWorldComponentArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let example = HelloWorld::new(&ctx, "example", HelloWorldArgs::new());
        let args = HelloWorldComponentArgs::new();
        let component = HelloWorldComponent::new(&ctx, "exampleComponent", args);
        ctx.export("parameterValue", example.parameter_value());
        ctx.export("parameterValueFromComponent", component.parameter_value());
        Ok(())
    })
}
