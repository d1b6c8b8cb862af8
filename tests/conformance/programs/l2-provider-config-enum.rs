use std::process::ExitCode;

use provgen_runtime::{self as pulumi, ResourceOptions};
use pulumi_config_enum::types::MyEnum;
use pulumi_config_enum::{Provider, ProviderArgs, Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = ProviderArgs::new().a_string("hello").a_enum(MyEnum::Two);
        let provider = Provider::new(&ctx, "prov", args);
        let args = ResourceArgs::new()
            .the_string(provider.a_string())
            .the_enum(provider.a_enum());
        let options = ResourceOptions::new().provider(&provider);
        Resource::with_options(&ctx, "res", args, options);
        Ok(())
    })
}
