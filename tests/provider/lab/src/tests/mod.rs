//! The runtime's provider side, through the harness.

mod checks;
mod components;
mod diffs;
mod failures;
mod previews;
mod secrets;

use provgen_runtime::provider::{Harness, Outcome};
use provgen_runtime::{Input, Result, Value, json};
use pulumi_lab::Probe;
use pulumi_lab::store::Brick;

use crate::Lab;

const PROBE: &str = Probe::TOKEN;
const BRICK: &str = Brick::TOKEN;

fn lab() -> Harness {
    pulumi_lab_provider::harness::<Lab>(json!({})).unwrap()
}

/// What the provider has logged, which is mostly its calls.
fn calls(stack: &Harness) -> Vec<String> {
    stack.logs().into_iter().map(|(_, line)| line).collect()
}

fn error<T: std::fmt::Debug>(result: Result<T>) -> String {
    result.unwrap_err().to_string()
}

/// Deploys a probe with the `old` inputs, and previews the `new` ones.
fn change(old: Input<Value>, new: Input<Value>) -> Outcome {
    let stack = lab();
    stack.up(PROBE, "a", old).unwrap();
    stack.preview(PROBE, "a", new).unwrap()
}
