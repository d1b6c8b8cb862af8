use std::process::ExitCode;

use provgen_runtime::{self as pulumi, ResourceOptions};
use pulumi_simple::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let options = ResourceOptions::new().protect(true);
        Resource::with_options(&ctx, "protected", ResourceArgs::new().value(true), options);
        let args = ResourceArgs::new().value(true);
        let options = ResourceOptions::new().protect(false);
        Resource::with_options(&ctx, "unprotected", args, options);
        Resource::new(&ctx, "defaulted", ResourceArgs::new().value(true));
        Ok(())
    })
}
