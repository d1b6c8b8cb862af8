use api::{BuiltinInfoComponent, BuiltinInfoInputs, BuiltinInfoOutputs};
use provgen_runtime::provider::Operation;
use provgen_runtime::{Context, ResourceHandle, Result};

struct Provider;

impl api::Provider for Provider {
    async fn configure(_: &Operation, _: api::Config) -> Result<Self> {
        Ok(Self)
    }
}

impl BuiltinInfoComponent for Provider {
    async fn construct(
        &self,
        ctx: &Context,
        _: &ResourceHandle,
        _: BuiltinInfoInputs,
    ) -> Result<BuiltinInfoOutputs> {
        let outputs = BuiltinInfoOutputs::new().organization(ctx.organization());
        Ok(outputs.project(ctx.project()).stack(ctx.stack()))
    }
}

fn main() -> std::process::ExitCode {
    api::serve::<Provider>()
}
