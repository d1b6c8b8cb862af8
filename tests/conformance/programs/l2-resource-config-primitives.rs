use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_primitive::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let config = ctx.config();
        let args = ResourceArgs::new()
            .boolean(config.require::<bool>("plainBool")?)
            .float(config.require::<f64>("plainNumber")?)
            .integer(config.require::<i64>("plainInteger")?)
            .string(config.require::<String>("plainString")?)
            .number_array([-1.0, 0.0, 1.0])
            .boolean_map([("t", true), ("f", false)]);
        Resource::new(&ctx, "plain", args);
        let args = ResourceArgs::new()
            .boolean(config.require_secret::<bool>("secretBool")?)
            .float(config.require_secret::<f64>("secretNumber")?)
            .integer(config.require_secret::<i64>("secretInteger")?)
            .string(config.require_secret::<String>("secretString")?)
            .number_array([-2.0, 0.0, 2.0])
            .boolean_map([("t", true), ("f", false)]);
        Resource::new(&ctx, "secret", args);
        Ok(())
    })
}
