use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_output_value_input_deps::types::RefsArgs;
use pulumi_output_value_input_deps::{Component, ComponentArgs, Custom, CustomArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let a = Custom::new(&ctx, "a", CustomArgs::new().value("a"));
        let b = Custom::new(&ctx, "b", CustomArgs::new().value("b"));
        let args = ComponentArgs::new().refs(RefsArgs::new().x(a.value()).y(b.value()));
        Component::new(&ctx, "comp", args);
        Ok(())
    })
}
