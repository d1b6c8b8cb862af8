use std::process::ExitCode;

use provgen_runtime::{self as pulumi, Get, ResourceOptions};
use pulumi_read_id_rewrite::{Resource, ResourceState};
use pulumi_simple as simple;

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let state = ResourceState::new().lookup("existing-key");
        let options = ResourceOptions::new();
        let res = Resource::get_with_options(&ctx, "res", "existing-id", state, options);
        ctx.export("resourceId", res.id());
        ctx.export("lookup", res.lookup());

        let src = simple::Resource::new(&ctx, "src", simple::ResourceArgs::new().value(true));
        let state = ResourceState::new().lookup("another-key");
        let options = ResourceOptions::new();
        let unknown = Resource::get_with_options(&ctx, "unknownRes", src.id(), state, options);
        ctx.export("unknownResourceId", unknown.id());
        ctx.export("unknownLookup", unknown.lookup());
        Ok(())
    })
}
