use std::process::ExitCode;

use provgen_runtime::{self as pulumi, ResourceOptions};
use pulumi_goodbye::{Goodbye, GoodbyeArgs, Provider, ProviderArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let provider = Provider::new(&ctx, "prov", ProviderArgs::new().text("World"));
        let options = ResourceOptions::new().provider(&provider);
        let res = Goodbye::with_options(&ctx, "res", GoodbyeArgs::new(), options);
        ctx.export("parameterValue", res.parameter_value());
        Ok(())
    })
}
