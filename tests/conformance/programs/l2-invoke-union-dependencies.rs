use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_simple::{Resource, ResourceArgs};
use pulumi_simple_invoke::{SecretInvokeArgs, StringResource, StringResourceArgs, secret_invoke};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let a = StringResource::new(&ctx, "a", StringResourceArgs::new().text("hello"));
        let b = Resource::new(&ctx, "b", ResourceArgs::new().value(true));
        let args = SecretInvokeArgs::new()
            .value(a.text())
            .secret_response(b.value());
        let response = secret_invoke(&ctx, args).map(|it| it.response);
        StringResource::new(&ctx, "d", StringResourceArgs::new().text(response));
        Ok(())
    })
}
