use std::process::ExitCode;

use provgen_runtime::{self as pulumi, Output};
use pulumi_primitive::{InvokeArgs, Resource, ResourceArgs, invoke};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let config = ctx.config();
        let flag: bool = config.require("plainBool")?;
        let number: f64 = config.require("plainNumber")?;
        let integer: i64 = config.require("plainInteger")?;
        let string: String = config.require("plainString")?;
        let numeric: String = config.require("plainNumericString")?;
        let numbers = [integer as f64, numeric.parse()?, number];
        let flags = [("fromBool", flag), ("fromString", string.parse()?)];
        let args = ResourceArgs::new()
            .boolean(string.parse::<bool>()?)
            .float(integer)
            .integer(numeric.parse::<i64>()?)
            .string(number.to_string())
            .number_array(numbers)
            .boolean_map(flags);
        Resource::new(&ctx, "plainValues", args);

        let secret_number: Output<f64> = config.require_secret("secretNumber")?;
        let secret_integer: Output<i64> = config.require_secret("secretInteger")?;
        let secret_string: Output<String> = config.require_secret("secretString")?;
        let secret_numeric: Output<String> = config.require_secret("secretNumericString")?;
        let args = ResourceArgs::new()
            .boolean(secret_string.try_map(|it| Ok(it.parse::<bool>()?)))
            .float(secret_integer)
            .integer(secret_numeric.try_map(|it| Ok(it.parse::<i64>()?)))
            .string(secret_number.map(|it| it.to_string()))
            .number_array(numbers)
            .boolean_map(flags);
        Resource::new(&ctx, "secretValues", args);

        let args = InvokeArgs::new()
            .boolean(string.parse::<bool>()?)
            .float(integer)
            .integer(numeric.parse::<i64>()?)
            .string(flag.to_string())
            .number_array(numbers)
            .boolean_map(flags);
        let invoked = invoke(&ctx, args);
        let args = ResourceArgs::new()
            .boolean(invoked.map(|it| it.boolean))
            .float(invoked.map(|it| it.float))
            .integer(invoked.map(|it| it.integer))
            .string(invoked.map(|it| it.string))
            .number_array(invoked.map(|it| it.number_array))
            .boolean_map(invoked.map(|it| it.boolean_map));
        Resource::new(&ctx, "invokeValues", args);
        Ok(())
    })
}
