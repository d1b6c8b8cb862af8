use std::process::ExitCode;

use a_namespace_namespaced::{Resource, ResourceArgs};
use provgen_runtime as pulumi;
use pulumi_component::{ComponentCustomRefOutput, ComponentCustomRefOutputArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = ComponentCustomRefOutputArgs::new().value("foo-bar-baz");
        let component = ComponentCustomRefOutput::new(&ctx, "componentRes", args);
        let args = ResourceArgs::new()
            .value(true)
            .resource_ref(component.ref_());
        Resource::new(&ctx, "res", args);
        Ok(())
    })
}
