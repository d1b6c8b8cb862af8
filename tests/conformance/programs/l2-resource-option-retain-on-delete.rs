use std::process::ExitCode;

use provgen_runtime::{self as pulumi, ResourceOptions};
use pulumi_simple::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = ResourceArgs::new().value(true);
        let options = ResourceOptions::new().retain_on_delete(true);
        Resource::with_options(&ctx, "retainOnDelete", args, options);
        let args = ResourceArgs::new().value(true);
        let options = ResourceOptions::new().retain_on_delete(false);
        Resource::with_options(&ctx, "notRetainOnDelete", args, options);
        Resource::new(&ctx, "defaulted", ResourceArgs::new().value(true));
        Ok(())
    })
}
