use std::collections::BTreeMap;
use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_component_property_deps::{
    Component, ComponentArgs, ComponentRefsArgs, Custom, CustomArgs,
};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let one = Custom::new(&ctx, "custom1", CustomArgs::new().value("hello"));
        let two = Custom::new(&ctx, "custom2", CustomArgs::new().value("world"));
        let list = [&one, &two];
        let map = BTreeMap::from([("one", &one), ("two", &two)]);
        let args = ComponentArgs::new()
            .resource(&one)
            .resource_list(list)
            .resource_map(&map);
        let component = Component::new(&ctx, "component1", args);
        let args = ComponentRefsArgs::new()
            .resource(&one)
            .resource_list(list)
            .resource_map(&map);
        ctx.export(
            "propertyDepsFromCall",
            component.refs(args).map(|it| it.result),
        );
        Ok(())
    })
}
