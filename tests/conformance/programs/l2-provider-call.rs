use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_call::{Custom, CustomArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let res = Custom::new(&ctx, "defaultRes", CustomArgs::new().value("defaultValue"));
        let value = res.provider_value();
        ctx.export("defaultProviderValue", value.map(|it| it.result));
        Ok(())
    })
}
