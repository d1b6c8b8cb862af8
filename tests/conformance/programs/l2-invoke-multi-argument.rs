use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_multi_argument_invoke::multi_argument_invoke;

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let both = multi_argument_invoke(&ctx, "hello", "world");
        let only_required = multi_argument_invoke(&ctx, "hello", None::<&str>);
        ctx.export("both", both.map(|it| it.result));
        ctx.export("onlyRequired", only_required.map(|it| it.result));
        Ok(())
    })
}
