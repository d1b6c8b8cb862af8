use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_optionalprimitive::{Resource, ResourceArgs};
use pulumi_primitive as primitive;

fn nullness<T>(value: Option<T>) -> &'static str {
    if value.is_none() { "null" } else { "not null" }
}

fn copy(source: &Resource) -> ResourceArgs {
    ResourceArgs::new()
        .boolean(source.boolean())
        .float(source.float())
        .integer(source.integer())
        .string(source.string())
        .number_array(source.number_array())
        .boolean_map(source.boolean_map())
}

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let unset_a = Resource::new(&ctx, "unsetA", ResourceArgs::new());
        let unset = Resource::new(&ctx, "unsetB", copy(&unset_a));
        ctx.export("unsetBoolean", unset.boolean().map(nullness));
        ctx.export("unsetFloat", unset.float().map(nullness));
        ctx.export("unsetInteger", unset.integer().map(nullness));
        ctx.export("unsetString", unset.string().map(nullness));
        ctx.export("unsetNumberArray", unset.number_array().map(nullness));
        ctx.export("unsetBooleanMap", unset.boolean_map().map(nullness));

        let args = ResourceArgs::new()
            .boolean(true)
            .float(3.14)
            .integer(42)
            .string("hello")
            .number_array([-1.0, 0.0, 1.0])
            .boolean_map([("t", true), ("f", false)]);
        let set_a = Resource::new(&ctx, "setA", args);
        let set = Resource::new(&ctx, "setB", copy(&set_a));
        ctx.export("setBoolean", set.boolean());
        ctx.export("setFloat", set.float());
        ctx.export("setInteger", set.integer());
        ctx.export("setString", set.string());
        ctx.export("setNumberArray", set.number_array());
        ctx.export("setBooleanMap", set.boolean_map());

        let args = primitive::ResourceArgs::new()
            .boolean(true)
            .float(3.14)
            .integer(42)
            .string("hello")
            .number_array([-1.0, 0.0, 1.0])
            .boolean_map([("t", true), ("f", false)]);
        let source = primitive::Resource::new(&ctx, "sourcePrimitive", args);
        let args = ResourceArgs::new()
            .boolean(source.boolean())
            .float(source.float())
            .integer(source.integer())
            .string(source.string())
            .number_array(source.number_array())
            .boolean_map(source.boolean_map());
        Resource::new(&ctx, "fromPrimitive", args);
        Ok(())
    })
}
