use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_simple_invoke_with_scalar_return::{MyInvokeScalarArgs, my_invoke_scalar};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = MyInvokeScalarArgs::new().value("goodbye");
        ctx.export("scalar", my_invoke_scalar(&ctx, args));
        Ok(())
    })
}
