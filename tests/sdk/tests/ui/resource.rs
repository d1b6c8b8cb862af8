use provgen_runtime::Context;
use pulumi_alicloud::eflo::{NodeGroup, NodeGroupArgs};

pub fn stack(ctx: &Context) {
    let args = NodeGroupArgs::new().cluster_id("c").image_id("i");
    NodeGroup::new(ctx, "group", args.machine_type("m").node_group_name("n"));
}

fn main() {}
