use std::process::ExitCode;

use provgen_runtime::{self as pulumi, Get, ResourceOptions};
use pulumi_fail_on_create as fail;
use pulumi_read::{Resource, ResourceState};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let failing = fail::Resource::new(&ctx, "failing", fail::ResourceArgs::new().value(false));

        let state = ResourceState::new().lookup("existing-key");
        let options = ResourceOptions::new().depends_on(&failing);
        let res = Resource::get_with_options(&ctx, "res", "existing-id", state, options);

        let lookup = pulumi::format!("existing-key-{}", failing.value());
        let (state, options) = (ResourceState::new().lookup(lookup), ResourceOptions::new());
        let other = Resource::get_with_options(&ctx, "res_prop_dep", "existing-id", state, options);

        ctx.export("readValue", res.value());
        ctx.export("readPropDepValue", other.value());
        Ok(())
    })
}
