use std::collections::BTreeMap;
use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_plain::types::{DataArgs, InnerDataArgs};
use pulumi_plain::{Resource, ResourceArgs};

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
            .bool_array([true, false])
            .string_map([("x", "100"), ("y", "200")]);
        let item = InnerDataArgs::new()
            .boolean(true)
            .float(3.14)
            .integer(42)
            .string("Plain")
            .bool_array([true])
            .string_map([("one", "partridge")]);
        let args = ResourceArgs::new().data(data).data_list([item]);
        Resource::new(&ctx, "res", args);

        let (no_flags, no_words) = (Vec::<bool>::new(), BTreeMap::<String, String>::new());
        let inner = InnerDataArgs::new()
            .boolean(false)
            .float(0)
            .integer(0)
            .string("")
            .bool_array(&no_flags)
            .string_map(&no_words);
        let data = DataArgs::new()
            .inner_data(inner)
            .boolean(false)
            .float(0)
            .integer(0)
            .string("")
            .bool_array(no_flags)
            .string_map(no_words);
        let args = ResourceArgs::new()
            .data(data)
            .data_list(Vec::<InnerDataArgs>::new());
        Resource::new(&ctx, "emptyListRes", args);
        Ok(())
    })
}
