"""Uses each of kubernetes' overlays on mocks, and prints the resources that they register."""

import asyncio
import json

import pulumi
import pulumi_kubernetes as k8s
from pulumi.runtime.stack import wait_for_rpcs

registered = []


def objects(name):
    container = {"name": "web", "image": "web:1", "ports": [{"containerPort": 80}]}
    metadata = {"name": name}
    return [
        {"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "binaryData": {"a_b": ""}},
        {
            "apiVersion": "v1",
            "kind": "Pod",
            "metadata": metadata,
            "spec": {"containers": [container]},
        },
        {"apiVersion": "example.com/v1", "kind": "Cron", "metadata": metadata, "spec": {"at": "2"}},
    ]


class Mocks(pulumi.runtime.Mocks):
    def new_resource(self, args):
        registered.append([args.typ, args.name, args.inputs])
        return args.name, args.inputs

    def call(self, args):
        return {"result": objects(args.token.split(":")[1])}


loop = asyncio.new_event_loop()
asyncio.set_event_loop(loop)
pulumi.runtime.set_mocks(Mocks())
k8s.helm.v3.Chart("chart", k8s.helm.v3.ChartOpts(chart="web", values={"replicas": 2}))
k8s.yaml.ConfigFile("file", file=__file__)
k8s.kustomize.Directory("directory", directory=".")
k8s.apiextensions.CustomResource(
    "nightly",
    api_version="example.com/v1",
    kind="Cron",
    metadata=k8s.meta.v1.ObjectMetaArgs(generate_name="nightly-"),
    spec={"at": "2"},
)
loop.run_until_complete(wait_for_rpcs())
print(json.dumps(sorted(registered, key=lambda it: it[:2])))
