use std::process::ExitCode;

use provgen_runtime::{self as pulumi, ResourceOptions};
use pulumi_output::{
    ComplexResource, ComplexResourceArgs, Provider, ProviderArgs, Resource, ResourceArgs,
};
use pulumi_simple as simple;

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let provider = Provider::new(&ctx, "prov", ProviderArgs::new().elide_unknowns(true));
        let args = ResourceArgs::new().value(1);
        let options = ResourceOptions::new().provider(&provider);
        let unknown = Resource::with_options(&ctx, "unknown", args, options);
        let args = ComplexResourceArgs::new().value(1);
        let options = ResourceOptions::new().provider(&provider);
        let complex = ComplexResource::with_options(&ctx, "complex", args, options);
        for (suffix, text) in [
            ("", unknown.output()),
            ("Array", complex.output_array().map(|it| it[0].clone())),
            ("Map", complex.output_map().map(|it| it["x"].clone())),
            ("Object", complex.output_object().map(|it| it.output)),
        ] {
            let args = simple::ResourceArgs::new().value(text.map(|text| text == "hello"));
            simple::Resource::new(&ctx, format!("res{suffix}"), args);
            ctx.export(format!("out{suffix}"), text);
        }
        Ok(())
    })
}
