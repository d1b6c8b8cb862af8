use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_enum::mod_::{self, nested};
use pulumi_enum::types::{HolderArgs, IntEnum, NumberEnum, StringEnum, WordyEnum};
use pulumi_enum::{Deluxe, DeluxeArgs, Res, ResArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = ResArgs::new()
            .int_enum(IntEnum::IntOne)
            .string_enum(StringEnum::StringTwo);
        Res::new(&ctx, "sink1", args);
        let args = mod_::ResArgs::new()
            .int_enum(mod_::types::IntEnum::IntOne)
            .string_enum(mod_::types::StringEnum::StringTwo);
        mod_::Res::new(&ctx, "sink2", args);
        let args = nested::ResArgs::new()
            .int_enum(nested::types::IntEnum::IntOne)
            .string_enum(nested::types::StringEnum::StringTwo);
        nested::Res::new(&ctx, "sink3", args);
        let holder = HolderArgs::new()
            .size(IntEnum::IntTwo)
            .color(StringEnum::StringOne);
        let args = DeluxeArgs::new()
            .number_enum(NumberEnum::ZeroPointOne)
            .wordy_enum(WordyEnum::ItSGotApostrophes)
            .array_of_enum([StringEnum::StringOne, StringEnum::StringTwo])
            .map_of_enum([("small", IntEnum::IntOne), ("large", IntEnum::IntTwo)])
            .holder(holder)
            .union_enum(WordyEnum::AValueWithSpaces);
        Deluxe::new(&ctx, "sink4", args);
        Ok(())
    })
}
