//! The provider of schemas/schema.yml. After you change that file, run `provgen gen`.

use std::process::ExitCode;

use api::{Config, GreetingInputs, GreetingOutputs, GreetingResource, GreetingState};
use provgen_runtime::Result;
use provgen_runtime::provider::{Created, Operation};

fn main() -> ExitCode {
    api::serve::<Provider>()
}

struct Provider;

impl api::Provider for Provider {
    async fn configure(_: &Operation, _: Config) -> Result<Self> {
        Ok(Self)
    }
}

// With no `update`, any change replaces the resource.
impl GreetingResource for Provider {
    async fn create(
        &self,
        op: &Operation,
        inputs: GreetingInputs,
    ) -> Result<Created<GreetingOutputs>> {
        let text = format!("Hello, {}!", inputs.name);
        Ok(Created::new(op.unique_name(), GreetingOutputs { text }))
    }

    async fn delete(&self, _: &Operation, _: GreetingState) -> Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use provgen_runtime::json;
    use provgen_runtime::provider::Action;
    use sdk::Greeting;

    use super::*;

    #[test]
    fn another_name_replaces_the_greeting() -> Result<()> {
        let stack = api::harness::<Provider>(json!({}))?;
        let first = stack.up(Greeting::TOKEN, "hello", json!({}))?;
        assert_eq!(first.outputs["text"], "Hello, world!");

        let second = stack.up(Greeting::TOKEN, "hello", json!({ "name": "Rust" }))?;
        assert_eq!(second.action, Action::Replace);
        Ok(())
    }
}
