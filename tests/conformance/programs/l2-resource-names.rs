use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_names::mod_::{self, nested};
use pulumi_names::{
    ResArray, ResArrayArgs, ResList, ResListArgs, ResMap, ResMapArgs, ResResource, ResResourceArgs,
};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        ResMap::new(&ctx, "res1", ResMapArgs::new().value(true));
        ResArray::new(&ctx, "res2", ResArrayArgs::new().value(true));
        ResList::new(&ctx, "res3", ResListArgs::new().value(true));
        ResResource::new(&ctx, "res4", ResResourceArgs::new().value(true));
        mod_::Res::new(&ctx, "res5", mod_::ResArgs::new().value(true));
        nested::Res::new(&ctx, "res6", nested::ResArgs::new().value(true));
        Ok(())
    })
}
