use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_kebab_names::kebab_module::types::{DefaultsInputArgs, NestedInputArgs};
use pulumi_kebab_names::kebab_module::{
    AnotherResource, AnotherResourceArgs, DoSomethingArgs, SomeResource, SomeResourceArgs,
    do_something,
};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = SomeResourceArgs::new()
            .the_input(true)
            .nested(NestedInputArgs::new().nested_value("nested"));
        let first = SomeResource::new(&ctx, "first", args);
        let args =
            AnotherResourceArgs::new().the_input(first.the_output().map(|it| it.nested_output));
        AnotherResource::new(&ctx, "second", args);
        ctx.export("theOutput", first.the_output());
        let args = DoSomethingArgs::new()
            .the_input("hello")
            .nested(DefaultsInputArgs::new().value("nested"));
        ctx.export("invoked", do_something(&ctx, args).map(|it| it.the_output));
        Ok(())
    })
}
