use std::process::ExitCode;

use provgen_runtime::{self as pulumi, Get, ResourceOptions};
use pulumi_read::{Resource, ResourceState};
use pulumi_simple as simple;

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let src = simple::Resource::new(&ctx, "src", simple::ResourceArgs::new().value(true));
        let state = ResourceState::new().lookup("existing-key");
        let options = ResourceOptions::new().depends_on(&src);
        let res = Resource::get_with_options(&ctx, "res", "existing-id", state, options);
        ctx.export("resourceUrn", res.urn());
        ctx.export("resourceId", res.id());
        ctx.export("lookup", res.lookup());
        ctx.export("value", res.value());
        Ok(())
    })
}
