use std::process::ExitCode;

use provgen_runtime::{self as pulumi, list};
use pulumi_ref_ref::types::{DataArgs, InnerDataArgs};
use pulumi_ref_ref::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let inner = InnerDataArgs::new()
            .boolean(false)
            .float(2.17)
            .integer(-12)
            .string("Goodbye")
            .bool_array([false, true])
            .string_map([("two", "turtle doves"), ("three", "french hens")]);
        let data = DataArgs::new()
            .inner_data(inner)
            .boolean(true)
            .float(4.5)
            .integer(1024)
            .string("Hello")
            .bool_array(list![])
            .string_map([("x", "100"), ("y", "200")]);
        Resource::new(&ctx, "res", ResourceArgs::new().data(data));
        Ok(())
    })
}
