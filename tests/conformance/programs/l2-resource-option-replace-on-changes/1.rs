use std::process::ExitCode;

use provgen_runtime::{self as pulumi, ResourceOptions};
use pulumi_replaceonchanges::{ResourceA, ResourceAArgs, ResourceB, ResourceBArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let a = |value, prop: bool| ResourceAArgs::new().value(value).replace_prop(prop);
        let b = |value| ResourceBArgs::new().value(value);
        let on_value = || ResourceOptions::new().replace_on_changes(["value"]);
        let on_both = ResourceOptions::new().replace_on_changes(["value", "replaceProp"]);

        ResourceA::new(&ctx, "schemaReplace", a(true, false));
        ResourceB::with_options(&ctx, "optionReplace", b(false), on_value());
        ResourceA::with_options(&ctx, "bothReplaceValue", a(false, true), on_value());
        ResourceA::with_options(&ctx, "bothReplaceProp", a(true, false), on_value());
        ResourceB::new(&ctx, "regularUpdate", b(false));
        ResourceB::with_options(&ctx, "noChange", b(true), on_value());
        ResourceA::with_options(&ctx, "wrongPropChange", a(true, false), on_value());
        ResourceA::with_options(&ctx, "multiplePropReplace", a(false, true), on_both);
        Ok(())
    })
}
