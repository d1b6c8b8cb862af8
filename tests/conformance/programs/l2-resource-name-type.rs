use std::process::ExitCode;

use provgen_runtime::{self as pulumi, Resource as _};
use pulumi_simple::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let res = Resource::new(&ctx, "res1", ResourceArgs::new().value(true));
        ctx.export("name", res.handle().name());
        ctx.export("type", res.handle().token());
        Ok(())
    })
}
