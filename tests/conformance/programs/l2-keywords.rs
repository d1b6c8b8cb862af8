use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_keywords::module::{Lambda, LambdaArgs};
use pulumi_keywords::{SomeResource, SomeResourceArgs, lambda};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = SomeResourceArgs::new()
            .builtins("builtins")
            .lambda("lambda")
            .property("property");
        let first = SomeResource::new(&ctx, "firstResource", args);
        let args = SomeResourceArgs::new()
            .builtins(first.builtins())
            .lambda(first.lambda())
            .property(first.property());
        SomeResource::new(&ctx, "secondResource", args);
        let args = lambda::SomeResourceArgs::new()
            .builtins("builtins")
            .lambda("lambda")
            .property("property");
        lambda::SomeResource::new(&ctx, "lambdaModuleResource", args);
        let args = LambdaArgs::new()
            .builtins("builtins")
            .lambda("lambda")
            .property("property");
        Lambda::new(&ctx, "lambdaResource", args);
        Ok(())
    })
}
