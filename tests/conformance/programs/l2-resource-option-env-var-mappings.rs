use std::process::ExitCode;

use provgen_runtime::{self as pulumi, ResourceOptions};
use pulumi_simple::{Provider, ProviderArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let mappings = [("MY_VAR", "PROVIDER_VAR"), ("OTHER_VAR", "TARGET_VAR")];
        let options = ResourceOptions::new().env_var_mappings(mappings);
        Provider::with_options(&ctx, "prov", ProviderArgs::new(), options);
        Ok(())
    })
}
