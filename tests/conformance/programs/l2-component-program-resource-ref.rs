use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_component::{
    ComponentCustomRefOutput, ComponentCustomRefOutputArgs, Custom, CustomArgs,
};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = ComponentCustomRefOutputArgs::new().value("foo-bar-baz");
        let component = ComponentCustomRefOutput::new(&ctx, "component1", args);
        Custom::new(&ctx, "custom1", CustomArgs::new().value(component.value()));
        let args = CustomArgs::new().value(component.ref_().flat_map(|custom| custom.value()));
        Custom::new(&ctx, "custom2", args);
        Ok(())
    })
}
