//! Calls the aws data sources that SCENARIO names, in turn, and exports what comes of each.
//! test_data_sources.py writes `calls.rs`.

use provgen_runtime::{self as pulumi, prelude::*};
use pulumi_aws::*;

fn main() -> std::process::ExitCode {
    pulumi::run(async |ctx| {
        for name in std::env::var("SCENARIO")?.split(' ') {
            let result = call(&ctx, name);
            match result.resolve().await {
                Ok(_) => ctx.export(name, json!({ "result": result })),
                Err(error) => {
                    let error = error.to_string();
                    ctx.export(name, json!({ "error": error }));
                    // Some of moto's replies crash the provider, and the rest need a new one.
                    if error.contains("code = Unavailable") {
                        break;
                    }
                }
            }
        }
        Ok(())
    })
}

fn call(ctx: &Context, name: &str) -> Output<Value> {
    include!("calls.rs")
}

/// The whole result, as `Context::export` would take it.
fn export(result: impl IntoInput<Value>) -> Output<Value> {
    Input::new(result).into_output()
}
