use std::process::ExitCode;

use base64::prelude::{BASE64_STANDARD, Engine};
use provgen_runtime as pulumi;
use pulumi_primitive::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let source = ResourceArgs::new()
            .boolean(false)
            .float(1)
            .integer(2)
            .number_array([3])
            .boolean_map([("source", false)]);
        let id1 = Resource::new(&ctx, "source1", source.clone().string("1234")).id();
        let id2 = Resource::new(&ctx, "source2", source.string("true")).id();

        let number = id1.try_map(|id| Ok(id.parse::<f64>()?));
        let args = ResourceArgs::new()
            .boolean(false)
            .float(&number)
            .integer(id1.try_map(|id| Ok(id.parse::<i64>()?)))
            .string(&id1)
            .number_array([&number])
            .boolean_map([("sink", false)]);
        Resource::new(&ctx, "sink1", args);

        let flag = id2.try_map(|id| Ok(id.parse::<bool>()?));
        let args = ResourceArgs::new()
            .boolean(&flag)
            .float(1)
            .integer(2)
            .string("abc")
            .number_array([3])
            .boolean_map([("sink", &flag)]);
        let sink2 = Resource::new(&ctx, "sink2", args);

        ctx.export("ids", [("source1Token", id1), ("source2Token", id2)]);
        ctx.export("base64", sink2.id().map(|id| BASE64_STANDARD.encode(id)));
        Ok(())
    })
}
