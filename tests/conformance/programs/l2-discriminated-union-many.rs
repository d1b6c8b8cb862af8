use std::process::ExitCode;

use provgen_runtime::{self as pulumi, Input};
use pulumi_discriminated_union_many::types::*;
use pulumi_discriminated_union_many::{Example, ExampleArgs, SubsetExample, SubsetExampleArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let variants: [Input<ExampleUnionOf>; _] = [
            Input::new(Variant1Args::new().payload("p1").extra("e1")),
            Input::new(Variant2Args::new().payload("p2").extra("e2")),
            Input::new(Variant3Args::new().payload("p3").count(3)),
            Input::new(Variant4Args::new().payload("p4").enabled(true)),
            Input::new(Variant5Args::new().payload("p5").label("l5")),
            Input::new(Variant6Args::new().payload("p6").code(6)),
            Input::new(Variant7Args::new().payload("p7").message("m7")),
            Input::new(Variant8Args::new().payload("p8").size(8)),
            Input::new(Variant9Args::new().payload("p9").flag(false)),
            Input::new(Variant10Args::new().payload("p10").note("n10")),
        ];
        for (number, variant) in (1..).zip(variants) {
            let args = ExampleArgs::new().union_of(variant);
            Example::new(&ctx, format!("example{number}"), args);
        }

        let args = SubsetExampleArgs::new().union_of(Variant3Args::new().payload("sp").count(33));
        let subset = SubsetExample::new(&ctx, "subset1", args);
        let widened = subset.union_of().and_then(|variant| match variant {
            SubsetExampleUnionOf::Variant1(it) => Some(ExampleUnionOf::Variant1(it)),
            SubsetExampleUnionOf::Variant2(it) => Some(ExampleUnionOf::Variant2(it)),
            SubsetExampleUnionOf::Variant3(it) => Some(ExampleUnionOf::Variant3(it)),
            _ => None,
        });
        Example::new(&ctx, "example11", ExampleArgs::new().union_of(widened));
        Ok(())
    })
}
