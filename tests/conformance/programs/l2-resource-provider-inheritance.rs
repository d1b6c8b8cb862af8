use std::process::ExitCode;

use provgen_runtime::{self as pulumi, ResourceOptions, list, map};
use pulumi_primitive as primitive;
use pulumi_simple::{Provider, ProviderArgs, Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let provider = Provider::new(&ctx, "provider", ProviderArgs::new());
        let args = ResourceArgs::new().value(true);
        let options = ResourceOptions::new().provider(&provider);
        let parent1 = Resource::with_options(&ctx, "parent1", args, options);
        let options = ResourceOptions::new().parent(&parent1);
        Resource::with_options(&ctx, "child1", ResourceArgs::new().value(true), options);

        let empty = primitive::ResourceArgs::new()
            .boolean(false)
            .float(0)
            .integer(0)
            .string("")
            .number_array(list![])
            .boolean_map(map! {});
        let parent2 = primitive::Resource::new(&ctx, "parent2", empty.clone());
        let options = ResourceOptions::new().parent(&parent2);
        Resource::with_options(&ctx, "child2", ResourceArgs::new().value(true), options);
        let options = ResourceOptions::new().parent(&parent1);
        primitive::Resource::with_options(&ctx, "child3", empty, options);
        Ok(())
    })
}
