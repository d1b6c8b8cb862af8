use std::process::ExitCode;

use provgen_runtime::{self as pulumi, Get, ResourceOptions};
use pulumi_exists::{Resource, ResourceArgs, ResourceState};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let res = Resource::new(&ctx, "res", ResourceArgs::new().value(true));
        ctx.export("existsResult", Resource::exists(&ctx, res.id()));
        for (name, value) in [("existsWithState", true), ("missingWithState", false)] {
            let (state, options) = (ResourceState::new().value(value), ResourceOptions::new());
            let exists = Resource::exists_with_options(&ctx, res.id(), state, options);
            ctx.export(name, exists);
        }
        Ok(())
    })
}
