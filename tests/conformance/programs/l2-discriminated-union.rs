use std::process::ExitCode;

use provgen_runtime::{self as pulumi, list};
use pulumi_discriminated_union::types::{VariantOneArgs, VariantTwoArgs};
use pulumi_discriminated_union::{Example, ExampleArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let one = |text| VariantOneArgs::new().field1(text);
        let two = |text| VariantTwoArgs::new().field2(text);
        let args = ExampleArgs::new()
            .union_of(one("v1 union"))
            .array_of_union_of([one("v1 array(union)")]);
        Example::new(&ctx, "example1", args);
        let args = ExampleArgs::new()
            .union_of(two("v2 union"))
            .array_of_union_of(list![two("v2 array(union)"), one("v1 array(union)")]);
        Example::new(&ctx, "example2", args);
        Ok(())
    })
}
