use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_pick::{PickSecondArgs, pick_second};
use pulumi_simple_invoke::{StringResource, StringResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let a = StringResource::new(&ctx, "a", StringResourceArgs::new().text("a")).text();
        let b = StringResource::new(&ctx, "b", StringResourceArgs::new().text("b")).text();
        for (name, first, second) in [
            ("d", &a, &b),
            ("e", &a.to_secret(), &b),
            ("f", &a, &b.to_secret()),
        ] {
            let picked = pick_second(&ctx, PickSecondArgs::new().first(first).second(second));
            let args = StringResourceArgs::new().text(picked.field(|it| &it.result));
            StringResource::new(&ctx, name, args);
        }
        Ok(())
    })
}
