use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_camelnames::cool_module::{SomeResource, SomeResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = SomeResourceArgs::new().the_input(true);
        let first = SomeResource::new(&ctx, "firstResource", args);
        let args = SomeResourceArgs::new().the_input(first.the_output());
        SomeResource::new(&ctx, "secondResource", args);
        let args = SomeResourceArgs::new()
            .the_input(true)
            .resource_name("my-cluster");
        SomeResource::new(&ctx, "thirdResource", args);
        Ok(())
    })
}
