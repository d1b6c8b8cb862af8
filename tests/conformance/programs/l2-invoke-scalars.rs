use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_scalar_returns::{
    InvokeArrayArgs, InvokeMapArgs, InvokeSecretArgs, invoke_array, invoke_map, invoke_secret,
};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let secret = invoke_secret(&ctx, InvokeSecretArgs::new().value("goodbye"));
        let array = invoke_array(&ctx, InvokeArrayArgs::new().value("the word"));
        let map = |value| invoke_map(&ctx, InvokeMapArgs::new().value(value));
        ctx.export("secret", secret);
        ctx.export("array", array);
        ctx.export("map", map("hello"));
        ctx.export("secretMap", map("secret"));
        Ok(())
    })
}
