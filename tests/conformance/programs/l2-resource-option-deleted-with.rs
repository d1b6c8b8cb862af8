use std::process::ExitCode;

use provgen_runtime::{self as pulumi, ResourceOptions};
use pulumi_simple::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let target = Resource::new(&ctx, "target", ResourceArgs::new().value(true));
        let args = ResourceArgs::new().value(true);
        let options = ResourceOptions::new().deleted_with(&target);
        Resource::with_options(&ctx, "deletedWith", args, options);
        Resource::new(&ctx, "notDeletedWith", ResourceArgs::new().value(true));
        Ok(())
    })
}
