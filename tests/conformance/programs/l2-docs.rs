use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_docs::{FunArgs, Resource, ResourceArgs, fun};
use pulumi_enum::types::{IntEnum, StringEnum};
use pulumi_enum::{Res, ResArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = ResArgs::new()
            .int_enum(IntEnum::IntOne)
            .string_enum(StringEnum::StringOne);
        Res::new(&ctx, "enumRes", args);
        let out = fun(&ctx, FunArgs::new().in_(false)).map(|it| it.out);
        let args = ResourceArgs::new()
            .in_(out)
            .external_enum(StringEnum::StringOne);
        Resource::new(&ctx, "res", args);
        Ok(())
    })
}
