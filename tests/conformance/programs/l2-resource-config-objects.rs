use std::collections::BTreeMap;
use std::process::ExitCode;

use provgen_runtime::{self as pulumi, Output};
use pulumi_primitive::{Resource, ResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let config = ctx.config();
        let common = ResourceArgs::new().boolean(true).float(3.5).integer(3);

        let numbers: Vec<f64> = config.require("plainNumberArray")?;
        let flags: BTreeMap<String, bool> = config.require("plainBooleanMap")?;
        let args = common.clone().number_array(numbers).boolean_map(flags);
        Resource::new(&ctx, "plain", args.string("plain"));

        let numbers: Output<Vec<f64>> = config.require_secret("secretNumberArray")?;
        let flags: Output<BTreeMap<String, bool>> = config.require_secret("secretBooleanMap")?;
        let args = common.number_array(numbers).boolean_map(flags);
        Resource::new(&ctx, "secret", args.string("secret"));
        Ok(())
    })
}
