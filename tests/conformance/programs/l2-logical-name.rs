use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_simple::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let value: bool = ctx.config().require("cC-Charlie_charlie.😃⁉️")?;
        let res = Resource::new(
            &ctx,
            "aA-Alpha_alpha.🤯⁉️",
            ResourceArgs::new().value(value),
        );
        ctx.export("bB-Beta_beta.💜⁉", res.value());
        ctx.export("dD-Delta_delta.🔥⁉", res.value());
        Ok(())
    })
}
