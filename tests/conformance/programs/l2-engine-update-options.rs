use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_simple::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        Resource::new(&ctx, "target", ResourceArgs::new().value(true));
        Resource::new(&ctx, "other", ResourceArgs::new().value(true));
        Ok(())
    })
}
