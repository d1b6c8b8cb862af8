use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_component::{
    ComponentCustomRefInputOutput, ComponentCustomRefInputOutputArgs, ComponentCustomRefOutput,
    ComponentCustomRefOutputArgs, Custom, CustomArgs,
};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = ComponentCustomRefOutputArgs::new().value("foo-bar-baz");
        let first = ComponentCustomRefOutput::new(&ctx, "component1", args);
        let args = ComponentCustomRefInputOutputArgs::new().input_ref(first.ref_());
        let second = ComponentCustomRefInputOutput::new(&ctx, "component2", args);
        let args = CustomArgs::new().value(second.input_ref().flat_map(|custom| custom.value()));
        Custom::new(&ctx, "custom1", args);
        let args = CustomArgs::new().value(second.output_ref().flat_map(|custom| custom.value()));
        Custom::new(&ctx, "custom2", args);
        Ok(())
    })
}
