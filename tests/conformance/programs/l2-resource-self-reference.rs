use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_selfref::{Node, NodeArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let root = Node::new(&ctx, "root", NodeArgs::new());
        let args = NodeArgs::new()
            .parent(&root)
            .parents([&root])
            .named_parents([("root", &root)])
            .parent_or_name(&root);
        Node::new(&ctx, "child", args);
        Ok(())
    })
}
