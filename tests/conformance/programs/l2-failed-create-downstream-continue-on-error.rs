use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_fail_on_create as fail;
use pulumi_simple::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let failing = fail::Resource::new(&ctx, "failing", fail::ResourceArgs::new().value(false));
        let args = ResourceArgs::new().value(failing.value());
        Resource::new(&ctx, "dependent", args);
        Resource::new(&ctx, "independent", ResourceArgs::new().value(true));
        ctx.export("failingValue", failing.value());
        Ok(())
    })
}
