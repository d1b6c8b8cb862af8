use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_primitive_defaults::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = ResourceArgs::new()
            .boolean(true)
            .float(3.14)
            .integer(42)
            .string("hello");
        Resource::new(&ctx, "resExplicit", args);
        Resource::new(&ctx, "resDefaulted", ResourceArgs::new());
        Ok(())
    })
}
