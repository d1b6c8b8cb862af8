use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_primitive::{InvokeArgs, Resource, ResourceArgs, invoke};

const ESCAPES: &str = "Some ${common} \"characters\" 'that' need escaping: \\ (backslash), \
    \t (tab), \u{1b} (escape), \u{7} (bell), \0 (null), \u{e0021} (tag space)";
const SPECIFIERS: &str = "Format and glob specifiers: %percent ...ellipsis {open }close \
    *asterisk ?question ,comma &&and ||or !not =>arrow ==equal :colon /slash";

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let map = [
            ("__type", true),
            ("__internal", false),
            ("__provider", true),
            ("__version", false),
            ("", true),
            (ESCAPES, false),
            (SPECIFIERS, true),
        ];
        let args = ResourceArgs::new()
            .boolean(false)
            .float(2.17)
            .integer(-12)
            .string("adversarial")
            .number_array([0, 1])
            .boolean_map(map);
        let res = Resource::new(&ctx, "res", args);
        let args = InvokeArgs::new()
            .boolean(false)
            .float(2.17)
            .integer(-12)
            .string("adversarial")
            .number_array([0, 1])
            .boolean_map(map);
        let invoked = invoke(&ctx, args);
        ctx.export("resourceBooleanMap", res.boolean_map());
        ctx.export("invokeBooleanMap", invoked.map(|it| it.boolean_map));
        Ok(())
    })
}
