"""The case about Kubernetes CRDs. Each test does what its EXPECT.md says."""

import json

import pulumi
import pytest
from harness import CASES, generate
from pulumi.runtime import rpc

SCHEMA = CASES / "crd-every-construct/schema.json"
TOKEN = "kubernetes:rail-way.example.com/v1:Route"
SENT = {
    "for": "coal",
    "type": "Express",
    "pulumi": {"apiUrl": "u"},
    "x-forwarded-for": "me",
    "snake_case": True,
    "from": {"stationName": "Ely", "platform": 3, "side": "left"},
    "to": {"stationName": "Ely", "platform": "3b"},
    "fares": {"off_Peak": {"inCents": 5}},
    "args": [{"keyName": "k"}],
    "driverless": {},
    "values": {"any_key": [1]},
    "engine": {"horsePower": 9, "paint_job": "red"},
    "template": {"apiVersion": "v1", "kind": "Pod", "metadata": {"generateName": "p"}},
}


@pytest.fixture
def crds(sdk):
    return sdk(SCHEMA, "--package-version=7.7.7")


def test_crd_every_construct(crds, engine):
    v1 = crds.rail_way.v1
    plain = {
        "for_": "coal",
        "x_forwarded_for": "me",
        "snake_case": True,
        "values": {"any_key": [1]},
        "engine": {"horse_power": 9, "paint_job": "red"},
    }
    as_dict = plain | {
        "type": "Express",
        "pulumi": {"api_url": "u"},
        "from_": {"station_name": "Ely", "platform": 3, "side": "left"},
        "to": {"station_name": "Ely", "platform": "3b"},
        "fares": {"off_Peak": {"in_cents": 5}},
        "args": [{"key_name": "k"}],
        "driverless": {},
        "template": {"api_version": "v1", "kind": "Pod", "metadata": {"generate_name": "p"}},
    }
    metadata = crds.meta.v1.ObjectMetaArgs(generate_name="p")
    as_classes = v1.RouteSpecArgs(
        **plain,
        type=v1.RouteSpecType.EXPRESS,
        pulumi=v1.RouteSpecPulumiArgs(api_url="u"),
        from_=v1.RouteSpecFromArgs(station_name="Ely", platform=3, side=v1.RouteSpecFromSide.LEFT),
        to=v1.RouteSpecToArgs(station_name="Ely", platform="3b"),
        fares={"off_Peak": v1.RouteSpecFaresArgs(in_cents=5)},
        args=[v1.RouteSpecArgumentsArgs(key_name="k")],
        driverless=v1.RouteSpecDriverlessArgs(),
        template=v1.RouteSpecTemplateArgs(api_version="v1", kind="Pod", metadata=metadata),
    )
    whole = {"apiVersion": "rail-way.example.com/v1", "kind": "Route", "spec": SENT}
    for spec in as_dict, as_classes:
        assert engine.sent(v1.Route("r", spec=spec)) == whole


def test_a_property_with_no_name_is_sent_with_none(sdk, engine):
    crd = json.loads(SCHEMA.read_text())
    spec = {"type": "object", "properties": {"": {"type": "string"}}}
    crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"]["properties"]["spec"] = spec
    v1 = sdk(crd).rail_way.v1
    for given in {"_": "a"}, v1.RouteSpecArgs(_="a"):
        route = v1.Route("r", spec=given)
        assert engine.sent(route)["spec"] == {"": "a"}
        assert engine.value(route.spec)._ == "a"


def test_a_request_is_for_the_kubernetes_provider_and_has_no_version_of_ours(crds, engine):
    provider = pulumi.ProviderResource("kubernetes", "cluster")
    options = pulumi.ResourceOptions(providers=[provider])
    request = engine.request(crds.rail_way.v1.RoutePatch("p", options, spec={}))
    assert request["type"] == f"{TOKEN}Patch"
    assert "pulumi:providers:kubernetes::cluster" in request["provider"]
    assert "version" not in request and engine.packages == []


def test_an_sdk_with_no_kubernetes_version_asks_for_no_plugin_in_advance(tmp_path):
    plugin = (
        generate(SCHEMA, tmp_path, "--package-version=7.7.7") / "pulumi_crds/pulumi-plugin.json"
    )
    assert json.loads(plugin.read_text()) == {"name": "kubernetes", "resource": False}


def test_a_status_that_is_absent_or_partial_fails_nothing(crds, engine):
    v1, spec = crds.rail_way.v1, {"for_": "coal", "type": "local"}
    assert engine.value(v1.Route("new", spec=spec).status) is None
    engine.reply = {"spec": SENT, "status": {"phase": "Open", "lastRun": None}}
    route = v1.Route("r", spec=spec)
    status, read = engine.value(route.status), engine.value(route.spec)
    assert (status.phase, status.trains, status.last_run) == ("Open", None, None)
    assert (read.pulumi.api_url, read.from_.platform, read.to.platform) == ("u", 3, "3b")


def test_crd2pulumis_files_can_be_imported(crds):
    from pulumi_crds.rail_way.v1.Route import Route

    assert Route is crds.rail_way.v1.Route


def test_two_packages_may_have_one_group_and_neither_all_of_its_kinds(crds, sdk, engine):
    assert sdk(SCHEMA, "--name=other").rail_way.v1.Route is not crds.rail_way.v1.Route
    module = rpc.get_resource_module("kubernetes", "rail-way.example.com/v1", "")
    token = TOKEN.replace("Route", "Signal")
    urn = engine.value(pulumi.CustomResource(token, "s").urn)
    assert engine.value(module.construct("s", token, urn).urn) == urn
