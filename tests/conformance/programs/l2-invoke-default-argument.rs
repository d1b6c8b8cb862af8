use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_simple_invoke::{InvokeWithDefaultArgs, invoke_with_default};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let defaulted = invoke_with_default(&ctx, InvokeWithDefaultArgs::new());
        let explicit = invoke_with_default(&ctx, InvokeWithDefaultArgs::new().value("explicit"));
        ctx.export("result", defaulted.map(|it| it.result));
        ctx.export("explicitResult", explicit.map(|it| it.result));
        Ok(())
    })
}
