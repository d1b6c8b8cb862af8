use std::collections::BTreeMap;
use std::process::ExitCode;

use provgen_runtime::{self as pulumi, list};
use pulumi_plain as plain;
use pulumi_primitive as primitive;
use pulumi_primitive_ref as primitive_ref;
use pulumi_ref_ref as ref_ref;

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let keys = ["my key", "my.key", "my-key", "my_key", "MY_KEY", "myKey"].into_iter();
        let flags = Vec::from_iter(keys.clone().zip([false, true, false, true, false, true]));
        let words = BTreeMap::from_iter(keys.zip(["one", "two", "three", "four", "five", "six"]));

        let args = primitive::ResourceArgs::new()
            .boolean(false)
            .float(2.17)
            .integer(-12)
            .string("Goodbye")
            .number_array([0, 1])
            .boolean_map(flags);
        primitive::Resource::new(&ctx, "prim", args);

        let data = primitive_ref::types::DataArgs::new()
            .boolean(false)
            .float(2.17)
            .integer(-12)
            .string("Goodbye")
            .bool_array([false, true])
            .string_map(&words);
        primitive_ref::Resource::new(&ctx, "ref", primitive_ref::ResourceArgs::new().data(data));

        let inner = ref_ref::types::InnerDataArgs::new()
            .boolean(false)
            .float(-2.17)
            .integer(123)
            .string("Goodbye")
            .bool_array(list![])
            .string_map(&words);
        let data = ref_ref::types::DataArgs::new()
            .inner_data(inner)
            .boolean(true)
            .float(4.5)
            .integer(1024)
            .string("Hello")
            .bool_array(list![])
            .string_map(&words);
        ref_ref::Resource::new(&ctx, "rref", ref_ref::ResourceArgs::new().data(data));

        let inner = plain::types::InnerDataArgs::new()
            .boolean(false)
            .float(2.17)
            .integer(-12)
            .string("Goodbye")
            .bool_array([false, true])
            .string_map(&words);
        let data = plain::types::DataArgs::new()
            .inner_data(inner)
            .boolean(true)
            .float(4.5)
            .integer(1024)
            .string("Hello")
            .bool_array([true, false])
            .string_map(&words);
        let args = plain::ResourceArgs::new().data(&data).non_plain_data(&data);
        plain::Resource::new(&ctx, "plains", args);
        Ok(())
    })
}
