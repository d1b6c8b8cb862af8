use std::process::ExitCode;

use provgen_runtime::{self as pulumi, ResourceOptions};
use pulumi_component::{Custom, CustomArgs};
use pulumi_simple::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        Resource::new(&ctx, "parent", ResourceArgs::new().value(true));
        let alias_urn = Resource::new(&ctx, "aliasURN", ResourceArgs::new().value(true));
        Resource::new(&ctx, "aliasName", ResourceArgs::new().value(true));
        Resource::new(&ctx, "aliasNoParent", ResourceArgs::new().value(true));
        let args = ResourceArgs::new().value(true);
        let options = ResourceOptions::new().parent(&alias_urn);
        Resource::with_options(&ctx, "aliasParent", args, options);
        Custom::new(&ctx, "aliasType", CustomArgs::new().value("true"));
        Ok(())
    })
}
