use std::process::ExitCode;

use provgen_runtime::{self as pulumi, Hook, HookEvent, ResourceOptions};
use pulumi_simple::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let hook = Hook::new(&ctx, "panicHook", |_| unimplemented!("hook panic"));
        let options = ResourceOptions::new().hook(HookEvent::AfterCreate, &hook);
        Resource::with_options(&ctx, "res", ResourceArgs::new().value(true), options);
        Ok(())
    })
}
