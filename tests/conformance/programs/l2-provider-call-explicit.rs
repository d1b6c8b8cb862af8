use std::process::ExitCode;

use provgen_runtime::{self as pulumi, ResourceOptions};
use pulumi_call::{Custom, CustomArgs, Provider, ProviderArgs, ProviderPrefixedArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = ProviderArgs::new().value("explicitProvValue");
        let provider = Provider::new(&ctx, "explicitProv", args);
        let args = CustomArgs::new().value("explicitValue");
        let options = ResourceOptions::new().provider(&provider);
        let res = Custom::with_options(&ctx, "explicitRes", args, options);
        let (value, identity) = (res.provider_value(), provider.identity());
        let prefixed = provider.prefixed(ProviderPrefixedArgs::new().prefix("call-prefix-"));
        ctx.export("explicitProviderValue", value.map(|it| it.result));
        ctx.export("explicitProvFromIdentity", identity.map(|it| it.result));
        ctx.export("explicitProvFromPrefixed", prefixed.map(|it| it.result));
        Ok(())
    })
}
