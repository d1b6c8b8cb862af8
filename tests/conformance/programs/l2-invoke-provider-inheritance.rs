use std::process::ExitCode;

use provgen_runtime::{self as pulumi, InvokeOptions, ResourceOptions};
use pulumi_simple_invoke::{
    MyInvokeArgs, Provider, ProviderArgs, StringResource, StringResourceArgs,
    my_invoke_with_options,
};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let provider = Provider::new(&ctx, "provider", ProviderArgs::new());
        let args = StringResourceArgs::new().text("parent");
        let options = ResourceOptions::new().provider(&provider);
        let parent = StringResource::with_options(&ctx, "parent", args, options);
        let args = StringResourceArgs::new().text("child");
        let options = ResourceOptions::new().parent(&parent);
        let child = StringResource::with_options(&ctx, "child", args, options);
        for (name, resource) in [("parent", parent), ("child", child)] {
            let options = InvokeOptions::new().parent(&resource);
            let data = my_invoke_with_options(&ctx, MyInvokeArgs::new().value(name), options);
            ctx.export(format!("{name}Result"), data.map(|it| it.result));
        }
        Ok(())
    })
}
