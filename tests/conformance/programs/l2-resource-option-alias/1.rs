use std::process::ExitCode;

use provgen_runtime::{self as pulumi, Alias, Context, ResourceOptions};
use pulumi_simple::{Resource, ResourceArgs};

fn create(ctx: &Context, name: &str, options: ResourceOptions) -> Resource {
    Resource::with_options(ctx, name, ResourceArgs::new().value(true), options)
}

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let parent = Resource::new(&ctx, "parent", ResourceArgs::new().value(true));
        let child = || ResourceOptions::new().parent(&parent);
        let urn = "urn:pulumi:test::l2-resource-option-alias::simple:index:Resource::aliasURN";
        let alias_urn = create(&ctx, "aliasURN", child().alias(Alias::urn(urn)));
        let alias = Alias::new().name("aliasName");
        create(&ctx, "aliasNewName", ResourceOptions::new().alias(alias));
        let alias = Alias::new().no_parent();
        create(&ctx, "aliasNoParent", child().alias(alias));
        let alias = Alias::new().parent(&alias_urn);
        create(&ctx, "aliasParent", child().alias(alias));
        let alias = Alias::new().token("component:index:Custom");
        create(&ctx, "aliasType", ResourceOptions::new().alias(alias));
        Ok(())
    })
}
