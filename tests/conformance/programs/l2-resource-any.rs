use std::process::ExitCode;

use provgen_runtime::serde_json::json;
use provgen_runtime::{self as pulumi, Asset};
use pulumi_any_handled::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        Resource::new(&ctx, "aString", ResourceArgs::new().value("a string"));
        Resource::new(&ctx, "aBoolean", ResourceArgs::new().value(true));
        Resource::new(&ctx, "aNumber", ResourceArgs::new().value(42));
        let args = ResourceArgs::new().value(json!([1, true, "three"]));
        Resource::new(&ctx, "aList", args);
        let args = ResourceArgs::new().value(json!({ "key": "value", "nested": { "count": 1 } }));
        Resource::new(&ctx, "anObject", args);
        let args = ResourceArgs::new().value(Asset::text("the asset contents"));
        Resource::new(&ctx, "anAsset", args);
        Ok(())
    })
}
