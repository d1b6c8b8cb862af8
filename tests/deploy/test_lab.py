"""tests/provider/lab on the real engine, for what its own tests cannot show."""

import json
import os
import signal

import pytest
from projects import python_host
from stack import Stack, is_secret, name_of
from testkit.commands import TIMEOUT, run


class Lab(Stack):
    """A YAML stack. Its provider is built already, so that no command waits for cargo."""

    def __init__(self, folder, plugin):
        self.folder, self.plugin = folder, plugin
        self.declare()
        super().__init__(folder, folder.name)

    def declare(self, runtime="yaml", **resources):
        program = {
            "name": "lab-stack",
            "runtime": runtime,
            "plugins": {"providers": [{"name": "lab", "path": self.plugin}]},
            "resources": resources,
        }
        (self.folder / "Pulumi.yaml").write_text(json.dumps(program))


@pytest.fixture(scope="module")
def plugin(providers):
    run("cargo", "build", "--quiet", cwd=providers / "lab")
    return f"{os.environ['CARGO_TARGET_DIR']}/debug"


@pytest.fixture
def lab(plugin, tmp_path):
    stack = Lab(tmp_path, plugin)
    yield stack
    stack.end_started()


def probe(options=None, **properties):
    return {"type": "lab:Probe", "properties": properties, "options": options or {}}


def brick(**properties):
    return {"type": "lab:store:Brick", "properties": properties}


def test_a_later_run_does_not_delete_a_replacement_that_has_the_old_id(lab):
    lab.declare(wall=brick(label="old", mode="fixedId"))
    lab.up()
    wall = brick(label="new", mode="fixedId")
    lab.declare(wall=wall, broken=probe({"dependsOn": ["${wall}"]}, mode="failEarly"))
    lab.up(succeeds=False)
    assert any(resource.get("delete") for resource in lab.state()["resources"])

    lab.declare(wall=wall)
    said = lab.up("--refresh")
    assert "it is not deleted" in said and "delete wall" not in said
    assert "delete wall" in lab.run("destroy", "--yes", "--skip-preview", "--refresh")


def test_an_id_that_holds_a_secret_stays_out_of_the_state(lab):
    lab.declare(wall=brick(label={"fn::secret": "hunter22"}, mode="leak"))
    said = lab.up()
    assert "only a stand-in" in said
    said += lab.run("refresh", "--yes", "--skip-preview", "--expect-no-changes")
    assert "hunter22" not in said + json.dumps(lab.state())
    # The provider's `delete` asserts that it gets the real id.
    assert "delete wall" in lab.run("destroy", "--yes", "--skip-preview")


def test_a_panic_fails_one_request_and_loses_nothing(lab):
    lab.declare(broken=probe(mode="panicLate", password="hunter22"), sound=probe())
    said = lab.up("--continue-on-error", succeeds=False)
    assert "panicked at src/resources.rs:" in said and "tripped over" in said
    before = lab.resources()
    assert before["broken"]["initErrors"] and "initErrors" not in before["sound"]
    assert "hunter22" not in said + json.dumps(before)

    lab.run("refresh", "--yes", "--skip-preview")
    assert "finish broken" in lab.up()
    assert lab.resources()["broken"]["id"] == before["broken"]["id"]
    assert lab.planned() == []


def test_ctrl_c_reaches_the_providers_code(lab):
    lab.declare(slow=probe(mode="wait"))
    engine = lab.start("up", "--yes", "--skip-preview")
    assert any("waiting slow" in line for line in engine.stdout)
    os.killpg(engine.pid, signal.SIGINT)
    assert "stopped waiting" in engine.communicate(timeout=TIMEOUT)[0]
    assert lab.resources()["slow"]["initErrors"] == ["stopped waiting"]
    assert not lab.state().get("pending_operations")


def test_a_timeout_does_too(lab):
    lab.declare(slow=probe({"customTimeouts": {"create": "1s"}}, mode="block"))
    assert "stopped blocking" in lab.up(succeeds=False)


def test_changes_reach_the_engine_by_path(lab):
    def declare(tag):
        file = {"fn::stringAsset": tag}
        lab.declare(
            tagged=probe(tags={"a.b": tag, "same": "x"}),
            ignored=probe({"ignoreChanges": ["zone"]}, zone=tag),
            watched=probe({"replaceOnChanges": ["disk.key"]}, disk={"key": tag}),
            filed=probe(file=file),
            still=probe(file={"fn::stringAsset": "same"}),
        )

    declare("first")
    lab.up()
    declare("second")
    steps = json.loads(lab.run("preview", "--json"))["steps"]
    shown = [step for step in steps if step["op"] in ("update", "replace")]
    assert {name_of(step["urn"]): (step["op"], *step["detailedDiff"]) for step in shown} == {
        "tagged": ("update", 'tags["a.b"]'),
        "watched": ("replace", "disk.key"),
        "filed": ("update", "file"),
    }
    lab.up()
    lab.run("refresh", "--yes", "--skip-preview", "--expect-no-changes")
    assert lab.resources()["still"]["outputs"]["file"]["text"] == "same"


def test_replace_on_changes_sees_inside_an_object_that_is_added(lab):
    options = {"replaceOnChanges": ["tags.team"]}
    lab.declare(watched=probe(options))
    lab.up()
    lab.declare(watched=probe(options, tags={"team": "shop"}))
    assert ("replace", "Probe", "watched") in lab.planned()
    assert "shop" in lab.run("preview", "--diff")


def test_only_a_marked_setting_replaces_the_providers_resources(lab):
    lab.declare(kept=probe())
    lab.up()
    lab.run("config", "set", "lab:retries", "5")
    assert lab.planned() == []
    lab.run("config", "set", "lab:region", "south")
    assert ("replace", "Probe", "kept") in lab.planned()


def test_the_state_keeps_where_the_environment_put_the_resources(lab):
    lab.declare(kept=probe())
    lab.env = {"LAB_REGION": "south"}
    lab.up()
    lab.env = {}
    by_type = {resource["type"]: resource for resource in lab.state()["resources"]}
    assert by_type["pulumi:providers:lab"]["inputs"]["region"] == "south"
    assert ("replace", "Probe", "kept") in lab.planned()
    lab.run("config", "set", "lab:region", "south")
    assert lab.planned() == []


def test_what_a_components_children_inherit(lab):
    settings = {"region": "south", "token": "t0ken"}
    options = {"providers": ["${south}"], "protect": True, "parent": "${first}"}
    lab.declare(
        south={"type": "pulumi:providers:lab", "properties": settings},
        first=probe(),
        source=probe(),
        group={
            "type": "lab:Group",
            "properties": {"label": "${source.url}", "texts": ["a"]},
            "options": options | {"retainOnDelete": True, "additionalSecretOutputs": ["url"]},
        },
    )
    lab.run("up", "--yes")
    resources = lab.resources()
    group, child = resources["group"], resources["group-probe"]
    assert group["parent"] == resources["first"]["urn"]
    assert child["parent"] == group["urn"]
    assert child["provider"].startswith(resources["south"]["urn"])
    assert child["protect"] and child["retainOnDelete"]
    assert child["propertyDependencies"]["text"] == [resources["source"]["urn"]]
    assert is_secret(child["inputs"]["colour"]) and is_secret(group["outputs"]["url"])
    assert "t0ken" not in json.dumps(resources)


PYTHON = """
import pulumi
import pulumi_lab as lab

# These are more than the provider constructs at once.
groups = [lab.Group(f"g{number}", label=f"group {number}") for number in range(40)]
pulumi.export("greeting", groups[0].greet(greeting=pulumi.Output.secret("Hello")).text)
pulumi.export("pong", lab.Probe("probe", name="near", text=groups[1].url).ping())
pulumi.export("found", lab.Probe.get("found", "far").name)
"""


def test_outputs_methods_and_lookups_from_python(lab, providers):
    lab.declare(runtime="python")
    (lab.folder / "__main__.py").write_text(PYTHON)
    lab.env = python_host(providers / "lab/sdks/python/lab")
    lab.run("up", "--yes")
    assert lab.outputs() == {"greeting": "Hello, group 0", "pong": "pong from near", "found": "far"}
    resources = lab.resources()
    assert is_secret(resources["stack"]["outputs"]["greeting"])
    assert resources["g1-probe"]["urn"] in resources["probe"]["dependencies"]
