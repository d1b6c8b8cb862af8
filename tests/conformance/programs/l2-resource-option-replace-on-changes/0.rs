use std::process::ExitCode;

use provgen_runtime::{self as pulumi, ResourceOptions};
use pulumi_replaceonchanges::{ResourceA, ResourceAArgs, ResourceB, ResourceBArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let a = |value, prop: bool| ResourceAArgs::new().value(value).replace_prop(prop);
        let b = |value| ResourceBArgs::new().value(value);
        let on_value = || ResourceOptions::new().replace_on_changes(["value"]);
        let on_both = ResourceOptions::new().replace_on_changes(["value", "replaceProp"]);

        ResourceA::new(&ctx, "schemaReplace", a(true, true));
        ResourceB::with_options(&ctx, "optionReplace", b(true), on_value());
        ResourceA::with_options(&ctx, "bothReplaceValue", a(true, true), on_value());
        ResourceA::with_options(&ctx, "bothReplaceProp", a(true, true), on_value());
        ResourceB::new(&ctx, "regularUpdate", b(true));
        ResourceB::with_options(&ctx, "noChange", b(true), on_value());
        ResourceA::with_options(&ctx, "wrongPropChange", a(true, true), on_value());
        ResourceA::with_options(&ctx, "multiplePropReplace", a(true, true), on_both);
        Ok(())
    })
}
