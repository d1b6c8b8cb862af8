use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_extbase::{Base, BaseArgs};
use pulumi_myext::{Greeting, GreetingArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let greeting = Greeting::new(&ctx, "greeting", GreetingArgs::new());
        let base = Base::new(&ctx, "base", BaseArgs::new());
        ctx.export("parameterValue", greeting.parameter_value());
        ctx.export("baseValue", base.base_value());
        Ok(())
    })
}
