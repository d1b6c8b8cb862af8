use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_snake_names::cool_module::types::{EntryArgs, NestedInputArgs};
use pulumi_snake_names::cool_module::{
    AnotherResource, AnotherResourceArgs, SomeDataArgs, SomeResource, SomeResourceArgs, some_data,
};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = SomeResourceArgs::new()
            .the_input(true)
            .nested(NestedInputArgs::new().nested_value("nested"));
        let first = SomeResource::new(&ctx, "first", args);
        let output = first.the_output();
        ctx.export("theOutput", &output);
        let args = SomeDataArgs::new()
            .the_input(output.map(|it| it["someKey"][0].nested_output.clone()))
            .nested([EntryArgs::new().value("fuzz")]);
        let value = some_data(&ctx, args).map(|it| it.nested_output[0]["key"].value.clone());
        AnotherResource::new(&ctx, "third", AnotherResourceArgs::new().the_input(value));
        Ok(())
    })
}
