use std::process::ExitCode;

use provgen_runtime::{self as pulumi, Output};
use pulumi_simple::{Resource, ResourceArgs};
use pulumi_simple_invoke::{SecretInvokeArgs, secret_invoke};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let res = Resource::new(&ctx, "res", ResourceArgs::new().value(true));
        let hello = SecretInvokeArgs::new().value("hello");
        let goodbye = SecretInvokeArgs::new().value(Output::secret("goodbye"));
        for (name, args) in [
            ("nonSecret", hello.clone().secret_response(false)),
            ("firstSecret", hello.secret_response(res.value())),
            ("secondSecret", goodbye.secret_response(false)),
        ] {
            ctx.export(name, secret_invoke(&ctx, args).map(|it| it.response));
        }
        Ok(())
    })
}
