use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_enum::types::{IntEnum, StringEnum};
use pulumi_enum::{Res, ResArgs};
use pulumi_extenumref::{Sink, SinkArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = ResArgs::new()
            .int_enum(IntEnum::IntOne)
            .string_enum(StringEnum::StringOne);
        Res::new(&ctx, "myRes", args);
        let args = SinkArgs::new().string_enum(StringEnum::StringTwo);
        Sink::new(&ctx, "mySink", args);
        Ok(())
    })
}
