use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_simple_invoke::{MyInvokeArgs, StringResource, StringResourceArgs, my_invoke, unit};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let res = StringResource::new(&ctx, "res", StringResourceArgs::new().text("hello"));
        let invoked = my_invoke(&ctx, MyInvokeArgs::new().value(res.text()));
        ctx.export("outputInput", invoked.map(|it| it.result));
        ctx.export("unit", unit(&ctx).map(|it| it.result));
        Ok(())
    })
}
