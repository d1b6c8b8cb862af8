use std::process::ExitCode;

use provgen_runtime::{self as pulumi, ResourceOptions};
use pulumi_simple::{Provider, ProviderArgs, Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let provider = Provider::new(&ctx, "prov", ProviderArgs::new());
        let options = ResourceOptions::new().provider(&provider);
        Resource::with_options(&ctx, "res", ResourceArgs::new().value(true), options);
        Ok(())
    })
}
