use std::process::ExitCode;

use provgen_runtime::{self as pulumi, Get, ResourceOptions};
use pulumi_read::{Resource, ResourceState};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let (state, options) = (ResourceState::new().lookup("fail"), ResourceOptions::new());
        let failing = Resource::get_with_options(&ctx, "failing", "existing-id", state, options);
        ctx.export("failingValue", failing.value());
        ctx.export("failingLookup", failing.lookup());
        Ok(())
    })
}
