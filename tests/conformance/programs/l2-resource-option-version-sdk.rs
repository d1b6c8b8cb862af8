use std::process::ExitCode;

use provgen_runtime::{self as pulumi, ResourceOptions};
use pulumi_simple::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let options = ResourceOptions::new().version("2.0.0");
        Resource::with_options(&ctx, "withV2", ResourceArgs::new().value(true), options);
        Ok(())
    })
}
