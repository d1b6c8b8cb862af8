use std::process::ExitCode;

use provgen_runtime::{self as pulumi, InvokeOptions};
use pulumi_simple_invoke::{
    MyInvokeArgs, StringResource, StringResourceArgs, my_invoke_with_options,
};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = StringResourceArgs::new().text("first hello");
        let first = StringResource::new(&ctx, "first", args);
        let options = InvokeOptions::new().depends_on(&first);
        let data = my_invoke_with_options(&ctx, MyInvokeArgs::new().value("hello"), options);
        let result = data.map(|it| it.result);
        StringResource::new(&ctx, "second", StringResourceArgs::new().text(&result));
        ctx.export("hello", result);
        Ok(())
    })
}
