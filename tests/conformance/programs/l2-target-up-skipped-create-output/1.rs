use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_nestedobject::{Container, ContainerArgs};
use pulumi_simple::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        Resource::new(&ctx, "target", ResourceArgs::new().value(true));
        Container::new(&ctx, "other", ContainerArgs::new().inputs(["a"]));
        let skipped = Container::new(&ctx, "skipped", ContainerArgs::new().inputs(["b"]));
        let key = skipped.details().map(|details| details[0].key.clone());
        ctx.export("skippedOutput", pulumi::format!("skipped-{}", key));
        Ok(())
    })
}
