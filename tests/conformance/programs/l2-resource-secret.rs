use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_secret::types::DataArgs;
use pulumi_secret::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let data = DataArgs::new().private("closed").public("open");
        let args = ResourceArgs::new()
            .private("closed")
            .public("open")
            .private_data(&data)
            .public_data(&data)
            .private_array(["closed"])
            .private_map([("key", "closed")])
            .private_data_array([&data])
            .private_data_map([("key", &data)]);
        Resource::new(&ctx, "res", args);
        Ok(())
    })
}
