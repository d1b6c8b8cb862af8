use std::process::ExitCode;

use provgen_runtime::{self as pulumi, Output, ResourceOptions};
use pulumi_output as output;
use pulumi_simple::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = ResourceArgs::new().value(true);
        let options = ResourceOptions::new().replacement_trigger("test2");
        Resource::with_options(&ctx, "replacementTrigger", args, options);
        let unknown = output::Resource::new(&ctx, "unknown", output::ResourceArgs::new().value(2));
        let args = ResourceArgs::new().value(true);
        let options = ResourceOptions::new().replacement_trigger(unknown.output());
        Resource::with_options(&ctx, "unknownReplacementTrigger", args, options);
        let args = ResourceArgs::new().value(true);
        Resource::new(&ctx, "notReplacementTrigger", args);
        let args = ResourceArgs::new().value(true);
        let options = ResourceOptions::new().replacement_trigger(Output::secret([3, 2, 1]));
        Resource::with_options(&ctx, "secretReplacementTrigger", args, options);
        Ok(())
    })
}
