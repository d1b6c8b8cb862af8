use std::process::ExitCode;

use provgen_runtime::{self as pulumi, Context, ResourceOptions};
use pulumi_simple::{Provider, ProviderArgs, Resource, ResourceArgs};

fn create(ctx: &Context, name: &str, options: ResourceOptions) -> Resource {
    Resource::with_options(ctx, name, ResourceArgs::new().value(true), options)
}

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let provider = Provider::new(&ctx, "provider", ProviderArgs::new());
        let parent = create(&ctx, "parent1", ResourceOptions::new().provider(&provider));
        create(&ctx, "child1", ResourceOptions::new().parent(&parent));
        create(&ctx, "orphan1", ResourceOptions::new());

        let guarded = ResourceOptions::new().protect(true).retain_on_delete(true);
        let parent = create(&ctx, "parent2", guarded);
        create(&ctx, "child2", ResourceOptions::new().parent(&parent));
        let unguarded = ResourceOptions::new()
            .protect(false)
            .retain_on_delete(false);
        create(&ctx, "child3", unguarded.parent(&parent));
        create(&ctx, "orphan2", ResourceOptions::new());
        Ok(())
    })
}
