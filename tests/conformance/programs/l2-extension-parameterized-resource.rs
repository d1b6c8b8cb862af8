use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_myext::{
    GreetArgs, Greeting, GreetingArgs, GreetingComponent, GreetingComponentArgs, greet,
};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let greeting = Greeting::new(&ctx, "greeting", GreetingArgs::new());
        let component = GreetingComponent::new(&ctx, "greetingComp", GreetingComponentArgs::new());
        let greeted = greet(&ctx, GreetArgs::new().name("Pulumi"));
        ctx.export("parameterValue", greeting.parameter_value());
        ctx.export("parameterValueFromComponent", component.parameter_value());
        ctx.export("invokeGreeting", greeted.map(|it| it.greeting));
        Ok(())
    })
}
