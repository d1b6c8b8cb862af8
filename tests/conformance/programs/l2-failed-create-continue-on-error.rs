use std::process::ExitCode;

use provgen_runtime::{self as pulumi, ResourceOptions};
use pulumi_fail_on_create as fail;
use pulumi_simple::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let failing = fail::Resource::new(&ctx, "failing", fail::ResourceArgs::new().value(false));
        let options = ResourceOptions::new().depends_on(&failing);
        Resource::with_options(&ctx, "dependent", ResourceArgs::new().value(true), options);
        let args = ResourceArgs::new().value(failing.value());
        let on_output = Resource::new(&ctx, "dependent_on_output", args);
        let independent = Resource::new(&ctx, "independent", ResourceArgs::new().value(true));
        let args = ResourceArgs::new().value(true);
        let options = ResourceOptions::new()
            .depends_on(&independent)
            .depends_on(&on_output);
        Resource::with_options(&ctx, "double_dependency", args, options);
        Ok(())
    })
}
