use std::process::ExitCode;

use provgen_runtime::{self as pulumi, ResourceOptions};
use pulumi_nestedobject::types::DetailArgs;
use pulumi_nestedobject::{
    MapContainer, MapContainerArgs, Receiver, ReceiverArgs, Target, TargetArgs,
};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = ReceiverArgs::new().details([DetailArgs::new().key("a").value("b")]);
        let options = ResourceOptions::new().ignore_changes(["details[0].key"]);
        Receiver::with_options(&ctx, "receiverIgnore", args, options);
        let args = MapContainerArgs::new().tags([("env", "prod")]);
        let options = ResourceOptions::new().ignore_changes([
            r#"tags["env"]"#,
            r#"tags["with.dot"]"#,
            r#"tags["with escaped \""]"#,
        ]);
        MapContainer::with_options(&ctx, "mapIgnore", args, options);
        Target::new(&ctx, "noIgnore", TargetArgs::new().name("nothing"));
        Ok(())
    })
}
