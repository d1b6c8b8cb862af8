use std::process::ExitCode;

use provgen_runtime::serde_json::json;
use provgen_runtime::{self as pulumi, list};
use pulumi_any_type_function::{DynListToDynArgs, dyn_list_to_dyn};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let local_value = "hello";
        let args = DynListToDynArgs::new().inputs(list!["hello", local_value, json!({})]);
        ctx.export("dynamic", dyn_list_to_dyn(&ctx, args).map(|it| it.result));
        Ok(())
    })
}
