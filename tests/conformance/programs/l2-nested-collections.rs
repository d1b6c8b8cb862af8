use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_nestedcollections::{Foo, FooArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let foo = Foo::new(&ctx, "foo", FooArgs::new());
        let (sets, endpoint) = (foo.condition_sets(), foo.private_endpoint());
        ctx.export("secondProp", sets.map(|it| it[0][0][1].prop.clone()));
        ctx.export(
            "leaf",
            endpoint.map(|it| it["outer"]["inner"]["leaf"].clone()),
        );
        Ok(())
    })
}
