"""Calls every aws data source that needs no arguments, and fails on any error that is ours."""

import json
import re

import pytest
from projects import BRIDGED, FETCH_TERRAFORM_SCHEMA, prepare, shell
from stack import Stack

FUNCTION = re.compile(
    r"pub fn (get_\w+)\(\s*ctx: &rt::Context,?\s*(?:args: impl rt::Complete<(\w+)>,?\s*)?\)"
)
# A provider's verdict on the arguments, or its error. With no arguments, we could only be wrong
# about the token, which the bridge would call unknown.
THEIRS = re.compile(
    r"calling `\S+`: (property `|invocation of \S+ returned an error: (?!.*unknown datasource))"
)


def needs_nothing(block):
    attributes, blocks = block.get("attributes", {}), block.get("block_types", {})
    required = any(it.get("required") for it in attributes.values())
    return not required and not any(it.get("min_items") for it in blocks.values())


def letters(name):
    """What `aws_ec2_host` and `get_ec2_host` have in common."""
    return name.partition("_")[2].replace("_", "")


@pytest.fixture(scope="module")
def sweep(request):
    """The project, and the names of the data sources that its program can call."""
    folder = prepare("examples/aws", FETCH_TERRAFORM_SCHEMA, "rm src/*")
    providers = json.loads((folder / "providers/schema.json").read_text())["provider_schemas"]
    aws = providers["registry.terraform.io/hashicorp/aws"]
    sources = aws["data_source_schemas"].items()
    names = {letters(name): name for name, it in sources if needs_nothing(it["block"])}

    shell(folder, f"provgen gen --only 'get*' --share-types {BRIDGED}")
    files = (folder / "sdks/rust/aws").rglob("*.rs")
    functions = (found for file in files for found in FUNCTION.findall(file.read_text()))
    arms = "".join(
        f'"{name}" => export({function}(ctx, {args and f"{args}::new()"})),\n'
        for function, args in functions
        if (name := names.get(letters(function)))
    )
    (folder / "src/calls.rs").write_text(f'match name {{ {arms} _ => panic!("no {{name}}") }}')
    shell(folder, f"cp '{request.path.with_name('sweep.rs')}' src/main.rs")
    return folder, list(names.values())


@pytest.mark.sweep
def test_no_error_is_ours(sweep, moto):
    folder, names = sweep
    stack = Stack(folder, "sweep", moto)
    stack.run("config", "set", "aws:maxRetries", "1")
    outcomes = {}
    while pending := [name for name in names if name not in outcomes]:
        stack.up("--suppress-outputs", scenario=" ".join(pending))
        outcomes |= stack.outputs()

    errors = {name: it["error"] for name, it in outcomes.items() if "error" in it}
    (folder / "errors.json").write_text(json.dumps(errors, indent=2))
    print(f"{len(outcomes)} called, of which {len(errors)} fail; see {folder}/errors.json")
    assert len(errors) < len(outcomes)
    assert {name: error for name, error in errors.items() if not THEIRS.match(error)} == {}
