use std::process::ExitCode;

use provgen_runtime::{self as pulumi, Error, ResourceOptions};
use pulumi_configurer::{Configurer, ConfigurerArgs, Custom, CustomArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = ConfigurerArgs::new().provider_config("propagated");
        let configurer = Configurer::new(&ctx, "configurer", args);
        let unknown = || Error::new("a plain result is unknown");

        let provider = configurer.plain_provider().resolve().await?;
        let provider = provider.value.ok_or_else(unknown)?;
        let args = CustomArgs::new().value("from-plain-provider");
        let options = ResourceOptions::new().provider(&provider);
        Custom::with_options(&ctx, "customFromPlainProvider", args, options);

        let nested = configurer.nested_plain_provider().resolve().await?;
        let nested = nested.value.ok_or_else(unknown)?;
        let args = CustomArgs::new().value("from-nested-plain-provider");
        let options = ResourceOptions::new().provider(&nested.provider);
        Custom::with_options(&ctx, "customFromNestedPlainProvider", args, options);

        ctx.export("plainValue", configurer.plain_value());
        ctx.export("nestedPlainValue", nested.value);
        Ok(())
    })
}
