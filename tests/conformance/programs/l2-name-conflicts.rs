use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_module_format::mod_::{Resource, ResourceArgs};
use pulumi_names::mod_::{Res, ResArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let config = ctx.config();
        let names = config.get("names")?.unwrap_or(true);
        let other_names = config.get("Names")?.unwrap_or(true);
        let module = config.get("mod")?.unwrap_or("module".to_owned());
        let other_module = config.get("Mod")?.unwrap_or("format".to_owned());
        let text = format!("{module}-{other_module}");

        let names_resource = Res::new(&ctx, "namesResource", ResArgs::new().value(names));
        let mod_resource = Resource::new(&ctx, "modResource", ResourceArgs::new().text(&text));
        ctx.export("namesResourceVal", names_resource.value());
        ctx.export("modResourceText", mod_resource.text());
        ctx.export("nameVariables", names && other_names);
        ctx.export("modVariables", text);
        Ok(())
    })
}
