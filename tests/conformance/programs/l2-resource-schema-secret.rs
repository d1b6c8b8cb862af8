use std::process::ExitCode;

use provgen_runtime::{self as pulumi, ResourceOptions};
use pulumi_output::{Provider, ProviderArgs, Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let elided = Provider::new(&ctx, "provElided", ProviderArgs::new().elide_unknowns(true));
        let not_elided = Provider::new(&ctx, "provNotElided", ProviderArgs::new());
        for (name, provider) in [
            ("topLevelElided", elided),
            ("topLevelNotElided", not_elided),
        ] {
            let options = ResourceOptions::new().provider(&provider);
            let res = Resource::with_options(&ctx, name, ResourceArgs::new().value(1), options);
            ctx.export(name, res.secret_output());
        }
        Ok(())
    })
}
