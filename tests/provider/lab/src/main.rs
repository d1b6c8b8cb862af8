//! A provider that logs each call as `METHOD NAME`, and misbehaves as the input `mode` says.

mod group;
mod resources;
#[cfg(test)]
mod tests;

use provgen_runtime::Result;
use provgen_runtime::provider::Operation;
use pulumi_lab_provider::{
    Config, GetRetriesFunction, GetRetriesInputs, Provider, WrapFunction, WrapInputs, WrapOutputs,
};

struct Lab(Config);

impl Provider for Lab {
    async fn configure(op: &Operation, config: Config) -> Result<Self> {
        op.conceal("l0gin");
        Ok(Self(config))
    }
}

impl WrapFunction for Lab {
    async fn invoke(&self, _: &Operation, inputs: WrapInputs) -> Result<WrapOutputs> {
        let WrapInputs { mark, text } = inputs;
        assert!(text != "boom", "cannot wrap {text}");
        let wrapped = format!("{mark}{text}{mark}");
        Ok(WrapOutputs { mark, wrapped })
    }
}

impl GetRetriesFunction for Lab {
    async fn invoke(&self, _: &Operation, _: GetRetriesInputs) -> Result<i64> {
        Ok(self.0.retries)
    }
}

fn main() -> std::process::ExitCode {
    pulumi_lab_provider::serve::<Lab>()
}
