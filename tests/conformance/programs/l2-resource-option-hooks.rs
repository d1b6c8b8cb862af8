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
        let file: String = ctx.config().require("hookTestFile")?;
        let prefix: String = ctx.config().require("hookPreviewFile")?;
        let create = Hook::new(&ctx, "createHook", move |_| {
            run(Command::new("touch").arg(&file))
        });
        let always = HookOptions::new().on_preview(true);
        let preview = Hook::with_options(&ctx, "previewHook", always, move |args| {
            run(Command::new("touch").arg(format!("{prefix}_{}", args.name)))
        });
        let options = ResourceOptions::new()
            .hook(HookEvent::BeforeCreate, &create)
            .hook(HookEvent::BeforeCreate, &preview);
        Resource::with_options(&ctx, "res", ResourceArgs::new().value(true), options);
        Ok(())
    })
}
