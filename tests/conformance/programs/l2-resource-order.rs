use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_simple::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let res1 = Resource::new(&ctx, "res1", ResourceArgs::new().value(true));
        let res2 = Resource::new(&ctx, "res2", ResourceArgs::new().value(res1.value()));
        ctx.export("out", res2.value());
        Ok(())
    })
}
