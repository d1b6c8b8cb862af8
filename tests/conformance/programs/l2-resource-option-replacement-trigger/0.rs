use std::process::ExitCode;

use provgen_runtime::{self as pulumi, Output, ResourceOptions};
use pulumi_output as output;
use pulumi_simple::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = ResourceArgs::new().value(true);
        let options = ResourceOptions::new().replacement_trigger("test");
        Resource::with_options(&ctx, "replacementTrigger", args, options);
        output::Resource::new(&ctx, "unknown", output::ResourceArgs::new().value(1));
        let args = ResourceArgs::new().value(true);
        let options = ResourceOptions::new().replacement_trigger("hellohello");
        Resource::with_options(&ctx, "unknownReplacementTrigger", args, options);
        let args = ResourceArgs::new().value(true);
        Resource::new(&ctx, "notReplacementTrigger", args);
        let args = ResourceArgs::new().value(true);
        let options = ResourceOptions::new().replacement_trigger(Output::secret([1, 2, 3]));
        Resource::with_options(&ctx, "secretReplacementTrigger", args, options);
        Ok(())
    })
}
