use std::process::ExitCode;

use provgen_runtime::{self as pulumi, Get, ResourceOptions};
use pulumi_read::{Resource, ResourceState};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let state = ResourceState::new().lookup("existing-key");
        let options = ResourceOptions::new();
        let res = Resource::get_with_options(&ctx, "res", "existing-id", state, options);
        ctx.export("resourceUrn", res.urn());
        ctx.export("resourceId", res.id());
        ctx.export("lookup", res.lookup());
        ctx.export("value", res.value());
        Ok(())
    })
}
