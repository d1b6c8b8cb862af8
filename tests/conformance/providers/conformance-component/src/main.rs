use api::{SimpleComponent, SimpleInputs, SimpleOutputs};
use provgen_runtime::provider::Operation;
use provgen_runtime::{Context, CustomResource, ResourceHandle, ResourceOptions, Result, json};

struct Provider;

impl api::Provider for Provider {
    async fn configure(_: &Operation, _: api::Config) -> Result<Self> {
        Ok(Self)
    }
}

impl SimpleComponent for Provider {
    async fn construct(
        &self,
        ctx: &Context,
        component: &ResourceHandle,
        inputs: SimpleInputs,
    ) -> Result<SimpleOutputs> {
        let name = format!("{}-child", component.name());
        let opposite = json!({ "value": inputs.value.map(|value| !value) });
        // The program's own resource has this version, and the two must share a provider.
        let options = ResourceOptions::new().version("2.0.0");
        CustomResource::with_options(ctx, "simple:index:Resource", name, opposite, options);
        Ok(SimpleOutputs::new().value(inputs.value))
    }
}

fn main() -> std::process::ExitCode {
    api::serve::<Provider>()
}
