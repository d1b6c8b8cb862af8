use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_large::{Map, MapArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let res = Map::new(&ctx, "res", MapArgs::new().value("leaf").depth(300));
        ctx.export("output", res.value());
        Ok(())
    })
}
