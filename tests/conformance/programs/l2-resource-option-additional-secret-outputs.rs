use std::process::ExitCode;

use provgen_runtime::{self as pulumi, ResourceOptions};
use pulumi_simple::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let options = ResourceOptions::new().additional_secret_outputs(["value"]);
        Resource::with_options(&ctx, "withSecret", ResourceArgs::new().value(true), options);
        Resource::new(&ctx, "withoutSecret", ResourceArgs::new().value(true));
        Ok(())
    })
}
