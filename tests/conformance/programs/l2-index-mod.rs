use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_index_mod::index_mine::{self, nested};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let greeting =
            index_mine::concat_world(&ctx, index_mine::ConcatWorldArgs::new().value("hello"));
        let args = index_mine::ResourceArgs::new().text(greeting.map(|it| it.result));
        let res = index_mine::Resource::new(&ctx, "res1", args);
        let called = res.call(index_mine::ResourceCallArgs::new().input("x"));
        ctx.export("out1", called.map(|it| it.output));

        let greeting = nested::concat_world(&ctx, nested::ConcatWorldArgs::new().value("goodbye"));
        let args = nested::ResourceArgs::new().text(greeting.map(|it| it.result));
        let res = nested::Resource::new(&ctx, "res2", args);
        let called = res.call(nested::ResourceCallArgs::new().input("xx"));
        ctx.export("out2", called.map(|it| it.output));
        Ok(())
    })
}
