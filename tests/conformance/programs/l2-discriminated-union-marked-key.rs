use std::process::ExitCode;

use provgen_runtime::{self as pulumi, Error};
use pulumi_discriminated_union_marked_key::types::{
    ExampleUnionIn, ExampleUnionOut, VariantTwoArgs,
};
use pulumi_discriminated_union_marked_key::{Example, ExampleArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = ExampleArgs::new().union_in(VariantTwoArgs::new().field2("known"));
        let first = Example::new(&ctx, "first", args);
        let passed_on = first.union_out().try_map(|variant| match variant {
            ExampleUnionOut::VariantOne(it) => Ok(ExampleUnionIn::VariantOne(it)),
            ExampleUnionOut::VariantTwo(it) => Ok(ExampleUnionIn::VariantTwo(it)),
            _ => Err(Error::new("the provider returned an unknown variant")),
        });
        let second = Example::new(&ctx, "second", ExampleArgs::new().union_in(passed_on));
        ctx.export("out", second.union_out());
        Ok(())
    })
}
