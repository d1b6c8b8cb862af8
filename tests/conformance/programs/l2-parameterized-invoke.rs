use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_subpackage::{DoHelloWorldArgs, do_hello_world};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let invoked = do_hello_world(&ctx, DoHelloWorldArgs::new().input("goodbye"));
        ctx.export("parameterValue", invoked.map(|it| it.output));
        Ok(())
    })
}
