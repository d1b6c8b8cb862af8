use std::process::ExitCode;

use provgen_runtime::{self as pulumi, CustomTimeouts, ResourceOptions};
use pulumi_simple::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let configured: String = ctx.config().require("createTimeout")?;
        Resource::new(&ctx, "noTimeouts", ResourceArgs::new().value(true));
        let all = CustomTimeouts::new()
            .create("2m")
            .update("4m")
            .delete("1m")
            .read("5m");
        for (name, timeouts) in [
            ("createOnly", CustomTimeouts::new().create("5m")),
            ("updateOnly", CustomTimeouts::new().update("10m")),
            ("deleteOnly", CustomTimeouts::new().delete("3m")),
            ("readOnly", CustomTimeouts::new().read("9m")),
            ("allTimeouts", all),
            ("configTimeout", CustomTimeouts::new().create(configured)),
        ] {
            let options = ResourceOptions::new().custom_timeouts(timeouts);
            Resource::with_options(&ctx, name, ResourceArgs::new().value(true), options);
        }
        Ok(())
    })
}
