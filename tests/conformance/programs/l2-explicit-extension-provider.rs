use std::process::ExitCode;

use provgen_runtime::{self as pulumi, ResourceOptions};
use pulumi_extbase::{Base, BaseArgs, Provider, ProviderArgs};
use pulumi_myext::{Greeting, GreetingArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let provider = Provider::new(&ctx, "prov", ProviderArgs::new());
        let options = ResourceOptions::new().provider(&provider);
        let greeting = Greeting::with_options(&ctx, "greeting", GreetingArgs::new(), options);
        let options = ResourceOptions::new().provider(&provider);
        let base = Base::with_options(&ctx, "base", BaseArgs::new(), options);
        ctx.export("parameterValue", greeting.parameter_value());
        ctx.export("baseValue", base.base_value());
        Ok(())
    })
}
