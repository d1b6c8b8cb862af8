use std::process::ExitCode;

use provgen_runtime::{self as pulumi, ResourceOptions};
use pulumi_simple::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        Resource::new(&ctx, "targetOnly", ResourceArgs::new().value(true));
        let dep = Resource::new(&ctx, "dep", ResourceArgs::new().value(true));
        let options = ResourceOptions::new().depends_on(&dep);
        Resource::with_options(&ctx, "unrelated", ResourceArgs::new().value(true), options);
        Ok(())
    })
}
