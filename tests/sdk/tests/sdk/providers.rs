//! Uses only what the real scaleway and alicloud SDKs have too: the corpus check runs it on those.

use provgen_runtime::mock::Mocks;
use provgen_runtime::{ResourceOptions, Result};
use pulumi_alicloud::eflo::types::NodeGroupNodeArgs;
use pulumi_alicloud::eflo::{Cluster, ClusterArgs, NodeGroup, NodeGroupArgs};
use pulumi_scaleway::types::KubernetesNodePoolUpgradePolicyArgs;
use pulumi_scaleway::{KubernetesNodePool, KubernetesNodePoolArgs};
use serde_json::json;

const POOL: &str = "scaleway:index/kubernetesNodePool:KubernetesNodePool";

#[test]
fn node_pools_register_and_are_read() -> Result<()> {
    let mocks = Mocks::new().on_resource(POOL, |pool| {
        let size = if pool.read_id.is_some() { 7 } else { 3 };
        Ok(json!({ "size": size, "nodes": [{ "name": "a" }, { "name": "b" }] }))
    });
    let stack = mocks.run(async |ctx| {
        let args = KubernetesNodePoolArgs::new()
            .cluster_id("fr-par/1111")
            .node_type("DEV1-M")
            .size(3)
            .tags(["web", "prod"])
            .upgrade_policy(KubernetesNodePoolUpgradePolicyArgs::new().max_surge(1));
        let pool = KubernetesNodePool::new(&ctx, "pool", args.clone());
        let spare = args.cluster_id(pool.cluster_id());
        KubernetesNodePool::with_options(
            &ctx,
            "spare",
            spare,
            ResourceOptions::new().protect(true),
        );
        let old = KubernetesNodePool::get(&ctx, "old", "fr-par/2222");
        ctx.export("nodes", pool.nodes().map(|nodes| nodes.len() as i64));
        ctx.export("oldSize", old.size());
        Ok(())
    })?;

    let (pool, spare) = (stack.resource("pool"), stack.resource("spare"));
    let inputs = json!({
        "clusterId": "fr-par/1111",
        "nodeType": "DEV1-M",
        "size": 3,
        "tags": ["web", "prod"],
        "upgradePolicy": { "maxSurge": 1 },
    });
    assert_eq!(pool.token, POOL);
    assert_eq!(pool.inputs, inputs);
    assert_eq!(spare.inputs, inputs);
    assert_eq!(spare.protect, Some(true));
    let sources = Vec::from_iter(&spare.property_dependencies["clusterId"]);
    assert_eq!(
        sources,
        [&format!("urn:pulumi:stack::project::{POOL}::pool")]
    );
    assert_eq!(stack.resource("old").read_id, Some("fr-par/2222".into()));
    assert_eq!(stack.outputs, json!({ "nodes": 2, "oldSize": 7 }));
    Ok(())
}

#[test]
fn a_node_group_joins_a_cluster() -> Result<()> {
    let stack = Mocks::new().run(async |ctx| {
        let cluster = Cluster::new(&ctx, "cluster", ClusterArgs::new().cluster_name("training"));
        let args = NodeGroupArgs::new()
            .az("cn-hangzhou-b")
            .cluster_id(cluster.id())
            .image_id("i-1")
            .machine_type("efg1")
            .node_group_name("gpus")
            .nodes([NodeGroupNodeArgs::new().node_id("e01").vpc_id("vpc-1")]);
        NodeGroup::new(&ctx, "group", args);
        Ok(())
    })?;

    let group = stack.resource("group");
    assert_eq!(
        stack.resource("cluster").token,
        "alicloud:eflo/cluster:Cluster"
    );
    assert_eq!(group.token, "alicloud:eflo/nodeGroup:NodeGroup");
    let inputs = json!({
        "az": "cn-hangzhou-b",
        "clusterId": "cluster-id",
        "imageId": "i-1",
        "machineType": "efg1",
        "nodeGroupName": "gpus",
        "nodes": [{ "nodeId": "e01", "vpcId": "vpc-1" }],
    });
    assert_eq!(group.inputs, inputs);
    Ok(())
}
