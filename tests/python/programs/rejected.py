"""Type checkers find a fault on each line after the imports."""

import example_showcase as showcase
import pulumi_hive as hive
import pulumi_wide as wide
from example_showcase import compute
from pulumi_alicloud import eflo

compute.Server("missing", size="x1.s")
compute.ServerArgs(size="x1.s")
compute.LoginArgs(password="p")
compute.Server("missing key", image_id="i", size="s", logins=[{"password": "p"}])
compute.get_image()
compute.get_image_output(include_old=True)
showcase.Site("site", replicas=1).get_kubeconfig()
compute.Server("wrong type", image_id=3, size="x1.s")
compute.Server.get("wrong type", "id", image_id=3)
showcase.Site("not plain", replicas=compute.get_image_output("f").apply(lambda _: 1))
eflo.Cluster("wrong type", networks={"security_group_id": 3})
eflo.Cluster("unknown key", networks={"colour": "red"})
eflo.Cluster("unknown keyword", colour="red")
eflo.Cluster.get("unknown keyword", "id", colour="red")
print(eflo.Absent)
hive.outputs.BoxFrame(depth=3)
wide.Box7("wrong type", lid={"text0": 3})
wide.Box7("wrong class", lid=wide.Lid8Args())
wide.get_box7().text0.conjugate()
print(wide.outputs.Lid7Args)
