"""The SDKs of two operators' CRDs, through Pulumi's provider and a real API server."""

import json
import os
import re
import shutil
import sys
from pathlib import Path

import pytest
from projects import WORK, prepare
from stack import Stack, name_of
from testkit.commands import TIMEOUT, pip_install, run
from testkit.files import ROOT, TOOLS, corpus_crds

BUNDLES = {"cert-manager": "cert-manager-1.21.1", "gateway-api": "gateway-api-1.6.1"}
KINDS = "issuers,certificates,httproutes"


@pytest.fixture(scope="module")
def bundles(cluster):
    """Each bundle's folder by its package's name, once the cluster has its CRDs."""
    folders = {name: corpus_crds(release, WORK / "crds") for name, release in BUNDLES.items()}
    for folder in folders.values():
        run("kubectl", "apply", "--server-side", "--filename", folder, env=cluster)
    run("kubectl", "wait", "crds", "--all", "--for=condition=Established", env=cluster)
    return folders


class RustStack(Stack):
    """Its SDKs are made from the bundles' files, and use our SDK of the kubernetes package."""

    main = "src/main.rs"

    def __init__(self, bundles, cluster, _):
        provider = TOOLS / "bin/pulumi-resource-kubernetes"
        folder = prepare(
            "tests/deploy/operators",
            f"provgen add '{provider}' --only core/v1.Namespace",
            *(f"provgen add 'crds:{path}' --name {name}" for name, path in bundles.items()),
        )
        super().__init__(folder, "rust", cluster)

    def deploy(self):
        """Deploys, and gives the operations on each resource that did not stay the same."""
        events = map(json.loads, self.up("--json").splitlines())
        steps = (it["resourcePreEvent"]["metadata"] for it in events if "resourcePreEvent" in it)
        operations = {}
        for step in steps:
            if step["type"] != "pulumi:pulumi:Stack" and step["op"] != "same":
                operations.setdefault(name_of(step["urn"]), []).append(step["op"])
        return operations

    def check_no_change(self):
        self.run("preview", "--expect-no-changes")


class PythonStack(Stack):
    """Its SDKs are made from the cluster's CRDs, and stand beside the published wheel."""

    main = "__main__.py"

    def __init__(self, bundles, cluster, folder):
        shutil.copy(Path(__file__).with_name("operators") / "__main__.py", folder)
        (folder / "Pulumi.yaml").write_text("{name: inline, runtime: python}")
        for name, crds in [
            ("cert-manager", ["certificates.cert-manager.io", "issuers.cert-manager.io"]),
            ("gateway-api", ["httproutes.gateway.networking.k8s.io"]),
        ]:
            run("provgen", "add", "crds:cluster", "--name", name, *crds, cwd=folder, env=cluster)
        wheel = pip_install(WORK / "wheels/kubernetes-4.24.0", "pulumi_kubernetes==4.24.0")
        paths = [*(folder / "sdks/python" / name for name in bundles), wheel]
        super().__init__(
            folder, "python", cluster | {"PYTHONPATH": os.pathsep.join(map(str, paths))}
        )

    def deploy(self):
        command = sys.executable, Path(__file__).with_name("inline.py"), self.name
        options = {"cwd": self.folder, "env": self.env, "timeout": TIMEOUT, "end_leftovers": True}
        return json.loads(run(*command, **options).stdout)

    def check_no_change(self):
        assert self.deploy() == {}


def objects(stack, namespace):
    """The custom resources in the namespace, by kind. There is one of each."""
    command = "kubectl", "get", KINDS, "--namespace", namespace, "--output=json"
    items = json.loads(run(*command, env=stack.env).stdout)["items"]
    assert len({item["kind"] for item in items}) == len(items)
    return {item["kind"]: item for item in items}


def uids(found):
    return {kind: item["metadata"]["uid"] for kind, item in found.items()}


@pytest.mark.parametrize("language", [RustStack, PythonStack])
def test_life(language, bundles, cluster, tmp_path):
    stack = language(bundles, cluster, tmp_path)
    stack.run("config", "set", "--secret", "password", "hunter2")

    def deploy(stage):
        stack.run("config", "set", "stage", stage)
        changes = stack.deploy()
        assert "hunter2" not in json.dumps(stack.state())
        return changes

    assert deploy("untyped")["web"] == ["create"]
    namespace = stack.outputs()["namespace"]
    before = objects(stack, namespace)
    assert before.keys() == {"Issuer", "Certificate", "HTTPRoute"}

    assert deploy("typed") == {}
    assert objects(stack, namespace) == before

    changes = deploy("upgraded")
    assert changes.pop("route", ["update"]) == ["update"]
    assert changes == {"web": ["update"], "hosts": ["create"]}
    after = objects(stack, namespace)
    assert uids(after) == uids(before)
    assert after["HTTPRoute"]["spec"]["hostnames"] == ["example.com"]
    assert after["Certificate"]["spec"] == {
        "secretName": "web",
        "issuerRef": {"name": "ca"},
        "dnsNames": ["example.com"],
        "privateKey": {"algorithm": "ECDSA", "size": 384},
        "keystores": {"pkcs12": {"create": True, "password": "hunter2"}},
    }
    # No controller runs, and the kind of a route's parent is the API server's default.
    assert stack.outputs() == {"namespace": namespace, "revision": -1, "parentKind": "Gateway"}
    stack.check_no_change()

    stack.run("destroy", "--yes", "--skip-preview")
    assert objects(stack, namespace) == {}

    check_the_guides_program(stack)


def check_the_guides_program(stack):
    guide = (ROOT / "docs/guides/crds.md").read_text()
    [program] = re.findall(rf"```{stack.name}\n(.*?)```", guide, re.DOTALL)
    (stack.folder / stack.main).write_text(program)
    stack.deploy()
    assert objects(stack, "default")["Certificate"]["spec"]["issuerRef"] == {"name": "ca"}
    stack.run("destroy", "--yes", "--skip-preview")
