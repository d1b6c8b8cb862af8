use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_component::{ComponentCallable, ComponentCallableArgs, ComponentCallableEchoMapArgs};
use pulumi_simple_invoke::{EchoMapArgs, echo_map};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = ComponentCallableArgs::new().value("unused");
        let callable = ComponentCallable::new(&ctx, "callable", args);
        let map = [
            ("my key", "one"),
            ("my.key", "two"),
            ("my-key", "three"),
            ("my_key", "four"),
            ("MY_KEY", "five"),
            ("myKey", "six"),
            ("__type", "seven"),
            ("__internal", "eight"),
        ];
        let invoked = echo_map(&ctx, EchoMapArgs::new().string_map(map));
        let called = callable.echo_map(ComponentCallableEchoMapArgs::new().string_map(map));
        ctx.export("invokeResult", invoked.map(|it| it.string_map));
        ctx.export("callResult", called.map(|it| it.string_map));
        Ok(())
    })
}
