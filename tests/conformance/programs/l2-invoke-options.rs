use std::process::ExitCode;

use provgen_runtime::{self as pulumi, InvokeOptions};
use pulumi_simple_invoke::{MyInvokeArgs, Provider, ProviderArgs, my_invoke_with_options};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let provider = Provider::new(&ctx, "explicitProvider", ProviderArgs::new());
        let options = InvokeOptions::new()
            .provider(&provider)
            .parent(&provider)
            .version("10.0.0")
            .plugin_download_url("https://example.com/github/example");
        let data = my_invoke_with_options(&ctx, MyInvokeArgs::new().value("hello"), options);
        ctx.export("hello", data.map(|it| it.result));
        Ok(())
    })
}
