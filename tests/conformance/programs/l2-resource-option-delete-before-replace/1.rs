use std::process::ExitCode;

use provgen_runtime::{self as pulumi, ResourceOptions};
use pulumi_simple::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = ResourceArgs::new().value(false);
        let options = ResourceOptions::new().replace_on_changes(["value"]);
        let delete_first = options.clone().delete_before_replace(true);
        Resource::with_options(&ctx, "withOption", args.clone(), delete_first);
        Resource::with_options(&ctx, "withoutOption", args, options);
        Ok(())
    })
}
