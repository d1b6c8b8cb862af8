use std::process::ExitCode;

use provgen_runtime::{self as pulumi, ResourceOptions};
use pulumi_simple::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        Resource::new(&ctx, "withDefaultURL", ResourceArgs::new().value(true));
        let default = "https://github.com/pulumi/pulumi-simple/releases/v${VERSION}";
        let custom = "https://custom.pulumi.test";
        for (name, value, url) in [
            ("withExplicitDefaultURL", true, default.to_owned()),
            ("withCustomURL1", true, format!("{custom}/provider1")),
            ("withCustomURL2", false, format!("{custom}/provider2")),
        ] {
            let options = ResourceOptions::new().plugin_download_url(url);
            Resource::with_options(&ctx, name, ResourceArgs::new().value(value), options);
        }
        Ok(())
    })
}
