use std::process::ExitCode;

use provgen_runtime::{self as pulumi, ResourceOptions};
use pulumi_component::{ComponentCallable, ComponentCallableArgs, Provider, ProviderArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let explicit = Provider::new(&ctx, "explicit", ProviderArgs::new());
        // PCL has a list and a map of providers, where Rust has one way to give them.
        for name in ["list", "map"] {
            let args = ComponentCallableArgs::new().value("value");
            let options = ResourceOptions::new().provider(&explicit);
            ComponentCallable::with_options(&ctx, name, args, options);
        }
        Ok(())
    })
}
