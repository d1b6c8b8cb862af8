use std::process::ExitCode;

use provgen_runtime::{self as pulumi, ResourceOptions};
use pulumi_simple::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let options = ResourceOptions::new().import("fakeID123");
        Resource::with_options(&ctx, "import", ResourceArgs::new().value(true), options);
        Resource::new(&ctx, "notImport", ResourceArgs::new().value(true));
        Ok(())
    })
}
