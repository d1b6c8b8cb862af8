use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_simple::{Resource, ResourceArgs};
use pulumi_simple_invoke::{MyInvokeArgs, my_invoke};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        Resource::new(&ctx, "res", ResourceArgs::new().value(true));
        let invoked = my_invoke(&ctx, MyInvokeArgs::new().value("test"));
        ctx.export("inv", invoked.map(|it| it.result));
        Ok(())
    })
}
