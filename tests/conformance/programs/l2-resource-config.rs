use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_config::{Provider, ProviderArgs, Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = ProviderArgs::new()
            .name("my config")
            .plugin_download_url("not the same as the pulumi resource option");
        let provider = Provider::new(&ctx, "prov", args);
        Resource::new(&ctx, "res", ResourceArgs::new().text(provider.version()));
        ctx.export("pluginDownloadURL", provider.plugin_download_url());
        Ok(())
    })
}
