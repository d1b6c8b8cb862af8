use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_output::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let res = Resource::new(&ctx, "r", ResourceArgs::new().value(1));
        ctx.export("wrapped", res.output().to_secret());
        Ok(())
    })
}
