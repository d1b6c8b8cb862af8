use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_simple::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        Resource::new(&ctx, "aresource", ResourceArgs::new().value(true));
        Ok(())
    })
}
