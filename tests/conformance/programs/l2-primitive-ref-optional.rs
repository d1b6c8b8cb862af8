use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_optional_primitive_ref::types::DataArgs;
use pulumi_optional_primitive_ref::{Resource, ResourceArgs};

fn nullness<T>(value: Option<T>) -> &'static str {
    if value.is_none() { "null" } else { "not null" }
}

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let data = DataArgs::new()
            .boolean(true)
            .float(3.14)
            .integer(42)
            .string("hello")
            .number_array([-1.0, 0.0, 1.0])
            .boolean_map([("t", true), ("f", false)]);
        let args = ResourceArgs::new()
            .data(data)
            .optional_data(DataArgs::new().string("optional parent"));
        let set = Resource::new(&ctx, "setRes", args);
        let unset = Resource::new(&ctx, "unsetRes", ResourceArgs::new().data(DataArgs::new()));
        let string = set.optional_data().and_then(|it| it.string);
        let args = ResourceArgs::new().data(DataArgs::new().string(string));
        Resource::new(&ctx, "fromNestedOptional", args);

        let data = set.data();
        ctx.export("setBoolean", data.map(|it| it.boolean));
        ctx.export("setFloat", data.map(|it| it.float));
        ctx.export("setInteger", data.map(|it| it.integer));
        ctx.export("setString", data.map(|it| it.string));
        ctx.export("setNumberArray", data.map(|it| it.number_array));
        ctx.export("setBooleanMap", data.map(|it| it.boolean_map));

        let empty = unset.data();
        ctx.export("unsetBoolean", empty.map(|it| nullness(it.boolean)));
        ctx.export("unsetFloat", empty.map(|it| nullness(it.float)));
        ctx.export("unsetInteger", empty.map(|it| nullness(it.integer)));
        ctx.export("unsetString", empty.map(|it| nullness(it.string)));
        ctx.export(
            "unsetNumberArray",
            empty.map(|it| nullness(it.number_array)),
        );
        ctx.export("unsetBooleanMap", empty.map(|it| nullness(it.boolean_map)));

        ctx.export("setOptionalData", set.optional_data().map(nullness));
        ctx.export("unsetOptionalData", unset.optional_data().map(nullness));
        let strings = [&data, &empty].map(|data| data.map(|it| it.string));
        ctx.export("tupleOfOptional", strings);
        let lists = [&data, &empty].map(|data| data.map(|it| it.number_array));
        let args = ResourceArgs::new().data(DataArgs::new().number_array(&lists[0]));
        Resource::new(&ctx, "fromOptionalLists", args);
        Ok(())
    })
}
