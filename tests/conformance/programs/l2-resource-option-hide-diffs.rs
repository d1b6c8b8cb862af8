use std::process::ExitCode;

use provgen_runtime::{self as pulumi, ResourceOptions};
use pulumi_simple::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let options = ResourceOptions::new().hide_diffs(["value"]);
        Resource::with_options(&ctx, "hideDiffs", ResourceArgs::new().value(true), options);
        Resource::new(&ctx, "notHideDiffs", ResourceArgs::new().value(true));
        Ok(())
    })
}
