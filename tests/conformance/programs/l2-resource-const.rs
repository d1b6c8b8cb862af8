use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_constant::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = ResourceArgs::new()
            .kind("Constant")
            .flag(true)
            .count(3)
            .ratio(1.5);
        let first = Resource::new(&ctx, "first", args);
        ctx.export("kind", first.kind());
        ctx.export("flag", first.flag());
        ctx.export("count", first.count());
        ctx.export("ratio", first.ratio());
        Ok(())
    })
}
