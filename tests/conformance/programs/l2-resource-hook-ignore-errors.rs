use std::process::{Command, ExitCode};

use provgen_runtime::{self as pulumi, Error, Hook, HookEvent, HookOptions, ResourceOptions};
use pulumi_simple::{Resource, ResourceArgs};

fn run(command: &mut Command) -> pulumi::Result<()> {
    match command.status()? {
        status if status.success() => Ok(()),
        status => Err(Error::new(format!("{command:?} failed: {status}"))),
    }
}

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let lenient = HookOptions::new().ignore_errors(true);
        let hook = Hook::with_options(&ctx, "failingHook", lenient, |_| {
            run(&mut Command::new("false"))
        });
        let options = ResourceOptions::new().hook(HookEvent::AfterCreate, &hook);
        Resource::with_options(&ctx, "res", ResourceArgs::new().value(true), options);
        Ok(())
    })
}
