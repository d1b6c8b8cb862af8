use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_simple::{Resource, ResourceArgs};
use pulumi_simple_invoke::{
    GetTextArgs, SecretInvokeArgs, StringResource, StringResourceArgs, get_text, secret_invoke,
};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let first = Resource::new(&ctx, "first", ResourceArgs::new().value(false));
        let args = SecretInvokeArgs::new()
            .value("hello")
            .secret_response(first.value());
        let secret = secret_invoke(&ctx, args).map(|it| it.secret);
        Resource::new(&ctx, "second", ResourceArgs::new().value(secret));

        let third = StringResource::new(&ctx, "third", StringResourceArgs::new().text("third"));
        let text = get_text(&ctx, GetTextArgs::new().text(third.text())).map(|it| it.result);
        StringResource::new(&ctx, "fourth", StringResourceArgs::new().text(text));
        Ok(())
    })
}
