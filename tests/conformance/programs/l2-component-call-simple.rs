use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_component::{ComponentCallable, ComponentCallableArgs, ComponentCallablePrefixedArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = ComponentCallableArgs::new().value("bar");
        let component = ComponentCallable::new(&ctx, "component1", args);
        ctx.export("from_identity", component.identity().map(|it| it.result));
        let prefixed = component.prefixed(ComponentCallablePrefixedArgs::new().prefix("foo-"));
        ctx.export("from_prefixed", prefixed.map(|it| it.result));
        Ok(())
    })
}
