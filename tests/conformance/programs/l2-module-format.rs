use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_module_format as root;
use pulumi_module_format::mod_::{self, nested};

// PCL spells each module's tokens in several ways, and Rust in one.
macro_rules! greet_and_call {
    ($ctx:ident, $module:ident, $number:literal, $word:literal, $input:literal) => {
        let greeting = $module::concat_world(&$ctx, $module::ConcatWorldArgs::new().value($word));
        let args = $module::ResourceArgs::new().text(greeting.map(|it| it.result));
        let res = $module::Resource::new(&$ctx, concat!("res", $number), args);
        let called = res.call($module::ResourceCallArgs::new().input($input));
        $ctx.export(concat!("out", $number), called.map(|it| it.output));
    };
}

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        greet_and_call!(ctx, mod_, 1, "hello", "x");
        greet_and_call!(ctx, mod_, 2, "goodbye", "xx");
        greet_and_call!(ctx, nested, 3, "hello", "x");
        greet_and_call!(ctx, nested, 4, "goodbye", "xx");
        greet_and_call!(ctx, root, 5, "bonjour", "x");
        greet_and_call!(ctx, root, 6, "youkoso", "xx");
        greet_and_call!(ctx, root, 7, "guten tag", "xxx");
        Ok(())
    })
}
