use std::process::{Command, ExitCode};

use provgen_runtime::{self as pulumi, ErrorHook, ResourceOptions};
use pulumi_flaky::{FlakyCreate, FlakyCreateArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let file: String = ctx.config().require("hookTestFile")?;
        let retry = ErrorHook::new(&ctx, "retryHook", move |_| {
            Ok(Command::new("touch").arg(&file).status()?.success())
        });
        let options = ResourceOptions::new().on_error(&retry);
        FlakyCreate::with_options(&ctx, "res", FlakyCreateArgs::new(), options);
        Ok(())
    })
}
