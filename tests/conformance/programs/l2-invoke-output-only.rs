use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_output_only_invoke::{MyInvokeArgs, my_invoke};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        for word in ["hello", "goodbye"] {
            let invoked = my_invoke(&ctx, MyInvokeArgs::new().value(word));
            ctx.export(word, invoked.map(|it| it.result));
        }
        Ok(())
    })
}
