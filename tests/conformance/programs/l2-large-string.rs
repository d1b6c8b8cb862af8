use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_large as large;

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let res = large::String::new(&ctx, "res", large::StringArgs::new().value("hello world"));
        ctx.export("output", res.value());
        Ok(())
    })
}
