"""Replies that break their schema, messages over gRPC's default limits, and untyped resources."""

import json

from stack import Stack, name_of


def test_a_required_output_that_is_null(folder):
    stack = Stack(folder / "scenarios", "nulls")
    stack.run("up", "--yes", scenario="nulls")
    outputs = stack.outputs()
    assert outputs["length"] == {"read": 0, "passed": [None]}
    assert outputs["file"]["content"] == (stack.folder / "Pulumi.yaml").read_text()


def test_large_config_inputs_and_replies(folder):
    stack = Stack(folder / "scenarios", "large")
    # Too long for an argument of `pulumi config set`, too.
    with (stack.folder / "Pulumi.large.yaml").open("a") as file:
        file.write(f"config: {json.dumps({'scenarios:text': 'x' * 200_000})}\n")
    stack.up("--suppress-outputs", scenario="large")
    assert stack.outputs() == {"lengths": [5_000_000, 5_000_000]}


def test_an_untyped_resource_of_a_bridged_provider(folder):
    stack = Stack(folder / "scenarios", "untyped")
    stack.run("up", "--yes", scenario="untyped")
    resources = stack.resources()
    assert stack.outputs() == {"prefix": resources["typed"]["id"]}
    assert list(map(name_of, resources["untyped"]["dependencies"])) == ["typed"]
