"""examples/notes: a provider in Rust, used from Rust, Python and YAML."""

import os

import pytest
from projects import python_host, shell
from stack import Stack
from testkit.commands import run

NOTE = "notes:index:Note"


def use_prebuilt_from_python(folder):
    """Installs the provider as a released plugin, and returns the program's environment."""
    shell(
        folder,
        "(cd ../provider && cargo build --quiet)",
        f"tar -cf plugin.tar -C '{os.environ['CARGO_TARGET_DIR']}/debug' pulumi-resource-notes",
        "gzip -1 plugin.tar",
        "pulumi plugin install resource notes 0.1.0 --file plugin.tar.gz",
        "provgen add notes --lang python",
    )
    return python_host(folder / "sdks/python/notes")


@pytest.fixture(params=["rust", "yaml", "python"])
def stack(request, providers):
    folder = providers / "notes" / request.param
    if request.param == "python":
        return Stack(folder, "life", use_prebuilt_from_python(folder))
    if request.param == "rust":
        said = run("pulumi", "install", cwd=folder, merge_stderr=True).stdout
        assert "error:" not in said, said
    return Stack(folder, "life")


def files(stack):
    return {path.stem: path.read_text() for path in stack.folder.glob("notes/*")}


def test_life_of_a_stack(stack):
    created = {name for operation, kind, name in stack.planned() if kind == "Note"}
    assert created == {"list", "diary", "diary-monday", "diary-tuesday"}
    assert files(stack) == {}

    stack.up()
    assert files(stack) == {
        "shopping": "milk and tea",
        "diary": "notes/diary-monday.txt\nnotes/diary-tuesday.txt",
        "diary-monday": "See notes/shopping.txt",
        "diary-tuesday": "Sunny",
    }
    assert stack.outputs() == {"contents": "notes/diary.txt", "words": 3}
    resources = stack.resources()
    assert resources["diary-monday"]["parent"].endswith("Notebook::diary")
    assert resources["diary-monday"]["dependencies"] == [resources["list"]["urn"]]

    stack.run("config", "set", "text", "bread")
    assert ("update", "Note", "list") in stack.planned()
    assert files(stack)["shopping"] == "milk and tea"
    stack.up()
    assert files(stack)["shopping"] == "bread"

    # The replacement cannot be created while another file has its name, so the old note stays.
    stranger = stack.folder / "notes/market.txt"
    stranger.write_text("not ours")
    stack.run("config", "set", "title", "market")
    assert "notes/market.txt: File exists" in stack.up(succeeds=False)
    assert (files(stack)["shopping"], files(stack)["market"]) == ("bread", "not ours")
    assert stack.resources()["list"]["id"] == "shopping"

    stranger.rename(stranger.with_stem("found"))
    assert "1 replaced" in stack.up()
    assert "shopping" not in files(stack)
    assert files(stack)["diary-monday"] == "See notes/market.txt"

    before = files(stack)
    (stack.folder / "notes/market.txt").write_text("cake")
    (stack.folder / "notes/diary-tuesday.txt").unlink()
    stack.run("refresh", "--yes", "--skip-preview")
    resources = stack.resources()
    assert resources["list"]["outputs"]["text"] == "cake"
    assert "diary-tuesday" not in resources
    stack.up()
    assert files(stack) == before

    flags = "--yes", "--skip-preview", "--protect=false", "--generate-code=false"
    stack.run("import", NOTE, "found", "found", *flags)
    assert stack.resources()["found"]["inputs"] == {"title": "found", "text": "not ours"}

    stack.run("destroy", "--yes", "--skip-preview")
    assert (stack.resources(), files(stack)) == ({}, {})
