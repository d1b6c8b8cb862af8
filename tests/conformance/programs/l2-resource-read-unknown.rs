use std::process::ExitCode;

use provgen_runtime::{self as pulumi, Get, ResourceOptions};
use pulumi_read::{Resource, ResourceArgs, ResourceState};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let src = Resource::new(&ctx, "src", ResourceArgs::new().value(true));
        let state = ResourceState::new().lookup("existing-key");
        let res = Resource::get_with_options(&ctx, "res", src.id(), state, ResourceOptions::new());
        ctx.export("resourceUrn", res.urn());
        ctx.export("resourceId", res.id());
        ctx.export("lookup", res.lookup());
        ctx.export("value", res.value());
        Ok(())
    })
}
