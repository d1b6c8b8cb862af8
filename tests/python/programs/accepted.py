"""Type checkers find nothing wrong here."""

import example_showcase as showcase
import pulumi
import pulumi_alicloud as alicloud
import pulumiverse_scaleway as scaleway
from example_showcase.compute import Size, get_image
from example_showcase.compute.get_image import get_image_output
from pulumi_alicloud.eflo._inputs import NodeGroupNodeArgs
from pulumi_alicloud.eflo.node_group import NodeGroup
from typing_extensions import assert_type

pool = scaleway.KubernetesNodePool(
    "pool", cluster_id="c", node_type="DEV1-M", size=3, upgrade_policy={"max_surge": 1}
)
args = scaleway.KubernetesNodePoolArgs(cluster_id=pool.cluster_id, node_type="DEV1-M", size=1)
args.tags = ["web", pool.name]
scaleway.KubernetesNodePool("spare", args, pulumi.ResourceOptions(protect=True))
old = scaleway.KubernetesNodePool.get("old", "id", size=2)
assert_type(old.size, pulumi.Output[int])
assert_type(old.nodes.apply(lambda nodes: nodes[0].name), pulumi.Output[str | None])

group: alicloud.eflo.NodeGroup = NodeGroup(
    "group",
    az="a",
    cluster_id=alicloud.eflo.Cluster("cluster").id,
    image_id=get_image_output(pool.name).image_id,
    machine_type=get_image(family="debian").image_id,
    node_group_name="n",
    nodes=[NodeGroupNodeArgs(node_id="a"), {"node_id": pool.name}],
)
server = showcase.compute.Server(
    "server", image_id="i", size=Size.SMALL, disk={"disk_kind": "local", "size_gb": 9}
)
showcase.compute.Server("twin", image_id="i", size="x9", logins=server.logins)
showcase.net_example_com.v1.Firewall("wall", server=server, rule={"any_of": [{"port": 80}]})
site = showcase.Site("site", replicas=2, pool=pool, upgrade_policy=pool.upgrade_policy)
assert_type(site.get_kubeconfig(role="r").apply(lambda r: r.kubeconfig), pulumi.Output[str])
assert_type(showcase.join("a", "b"), str)
assert_type(showcase.config.verbose, bool | None)
assert_type(showcase.config.api_key_output, pulumi.Output[str] | None)
