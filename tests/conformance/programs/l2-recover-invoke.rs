use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_fail_on_create::{FailArgs, fail};
use pulumi_simple::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let independent = Resource::new(&ctx, "independent", ResourceArgs::new().value(true));
        let failed = || fail(&ctx, FailArgs::new().value(independent.value()));
        let message = failed().map(|it| it.message);
        ctx.export(
            "recovered",
            message.recover(|error| format!("recovered: {error}")),
        );
        let value = failed().map(|it| it.value);
        let args = ResourceArgs::new().value(value.recover(|error| !error.to_string().is_empty()));
        Resource::new(&ctx, "recovered_value", args);
        Ok(())
    })
}
