use std::process::ExitCode;

use provgen_runtime as pulumi;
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
        let item = InnerDataArgs::new()
            .boolean(false)
            .float(3.14)
            .integer(42)
            .string("Partridge")
            .bool_array([true])
            .string_map([("one", "in a pear tree")]);
        let data = DataArgs::new()
            .inner_data(inner)
            .boolean(true)
            .float(4.5)
            .integer(1024)
            .string("Hello")
            .bool_array([true])
            .string_map([("x", "100"), ("y", "200")])
            .inner_data_list([item]);
        let data = Resource::new(&ctx, "res", ResourceArgs::new().data(data)).data();

        ctx.export("bool", data.map(|it| it.boolean));
        ctx.export("array", data.map(|it| it.bool_array[0]));
        ctx.export("map", data.map(|it| it.string_map["x"].clone()));
        let inner = data.map(|it| it.inner_data);
        ctx.export("nested", inner.map(|it| it.string_map["three"].clone()));
        let items = data.map(|it| it.inner_data_list).required();
        ctx.export("listIndex", items.map(|it| it[0].string.clone()));
        Ok(())
    })
}
