use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_simple::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        for name in ["class", "export", "mod", "object", "self", "this", "if"] {
            let res = Resource::new(&ctx, name, ResourceArgs::new().value(true));
            ctx.export(name, res);
        }
        Resource::new(&ctx, "import", ResourceArgs::new().value(true));
        Ok(())
    })
}
