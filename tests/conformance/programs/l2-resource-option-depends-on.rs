use std::process::ExitCode;

use provgen_runtime::{self as pulumi, ResourceOptions};
use pulumi_simple::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let first = Resource::new(&ctx, "noDependsOn", ResourceArgs::new().value(true));
        let args = ResourceArgs::new().value(false);
        let options = ResourceOptions::new().depends_on(&first);
        Resource::with_options(&ctx, "withDependsOn", args, options);
        Ok(())
    })
}
