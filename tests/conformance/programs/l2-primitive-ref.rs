use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_primitive_ref::types::DataArgs;
use pulumi_primitive_ref::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let data = DataArgs::new()
            .boolean(false)
            .float(2.17)
            .integer(-12)
            .string("Goodbye")
            .bool_array([false, true])
            .string_map([("two", "turtle doves"), ("three", "french hens")]);
        Resource::new(&ctx, "res", ResourceArgs::new().data(data));
        Ok(())
    })
}
