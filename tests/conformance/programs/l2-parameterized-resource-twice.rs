use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_byepackage::{
    GoodbyeWorld, GoodbyeWorldArgs, GoodbyeWorldComponent, GoodbyeWorldComponentArgs,
};
use pulumi_hipackage::{HelloWorld, HelloWorldArgs, HelloWorldComponent, HelloWorldComponentArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let example = HelloWorld::new(&ctx, "example1", HelloWorldArgs::new());
        let args = HelloWorldComponentArgs::new();
        let component = HelloWorldComponent::new(&ctx, "exampleComponent1", args);
        ctx.export("parameterValue1", example.parameter_value());
        ctx.export("parameterValueFromComponent1", component.parameter_value());

        let example = GoodbyeWorld::new(&ctx, "example2", GoodbyeWorldArgs::new());
        let args = GoodbyeWorldComponentArgs::new();
        let component = GoodbyeWorldComponent::new(&ctx, "exampleComponent2", args);
        ctx.export("parameterValue2", example.parameter_value());
        ctx.export("parameterValueFromComponent2", component.parameter_value());
        Ok(())
    })
}
