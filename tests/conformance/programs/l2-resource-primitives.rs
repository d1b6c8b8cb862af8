use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_primitive::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = ResourceArgs::new()
            .boolean(true)
            .float(3.14)
            .integer(42)
            .string("hello")
            .number_array([-1.0, 0.0, 1.0])
            .boolean_map([("t", true), ("f", false)]);
        Resource::new(&ctx, "res", args);
        Ok(())
    })
}
