use std::process::ExitCode;

use provgen_runtime::{self as pulumi, InvokeOptions};
use pulumi_component::{
    ComponentCustomRefOutput, ComponentCustomRefOutputArgs, IdentityArgs, identity_with_options,
};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = ComponentCustomRefOutputArgs::new().value("checked");
        let target = ComponentCustomRefOutput::new(&ctx, "target", args);
        let options = InvokeOptions::new().depends_on(&target);
        let data = identity_with_options(&ctx, IdentityArgs::new().input("reachable"), options);
        ctx.export("echoed", data.map(|it| it.result));
        Ok(())
    })
}
