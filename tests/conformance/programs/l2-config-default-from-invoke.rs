use std::process::ExitCode;

use provgen_runtime::{self as pulumi, Output};
use pulumi_simple_invoke::{MyInvokeArgs, my_invoke};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let default = my_invoke(&ctx, MyInvokeArgs::new().value("hello")).map(|it| it.result);
        let setting = ctx.config().get("defaultFromInvoke")?;
        ctx.export("result", setting.map_or(default, Output::known));
        Ok(())
    })
}
