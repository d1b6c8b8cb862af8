"""What holds for all of a provider's pages."""

import json
import re
import shutil

import pytest
from providers import GENERATED, HAND_WRITTEN, plain, provider
from testkit.commands import run
from testkit.files import TOOLS


def without_descriptions(value):
    """A property may be named `description` too, and is then no text."""
    if not isinstance(value, dict):
        return value
    entries = (entry for entry in value.items() if entry[0] != "description" or is_table(entry[1]))
    return {key: without_descriptions(inner) for key, inner in entries}


def is_table(value):
    return isinstance(value, dict)


@pytest.mark.parametrize("name", HAND_WRITTEN + GENERATED)
def test_only_descriptions_change(name):
    with_pages, without = provider(name).with_pages, provider(name).without_pages
    assert with_pages != without
    assert without_descriptions(with_pages) == without_descriptions(without)


@pytest.mark.parametrize("name", HAND_WRITTEN + GENERATED)
def test_each_import_command_is_pulumis(name):
    resources = provider(name).with_pages["resources"]
    for token, resource in resources.items():
        text = resource.get("description", "")
        assert not re.search(r"(?m)^[$%> ]*terraform import", text), token
        assert set(re.findall(r"\$ pulumi import (\S+)", text)) <= {token}


def test_pages_saved_on_windows_give_the_same(tmp_path):
    github = provider("github")
    for page in shutil.copytree(github.pages, tmp_path / "pages").rglob("*.m*"):
        page.write_text(page.read_text(), encoding="utf-8-sig", newline="\r\n")
    assert github.pulumi_schema("--docs", tmp_path / "pages") == github.with_pages


def test_pulumi_accepts_the_printed_schema_with_its_references(tmp_path):
    (tmp_path / "schema.json").write_text(json.dumps(provider("github").with_pages))
    run(TOOLS / "bin/official-python-gen", "schema.json", "out", cwd=tmp_path)


@pytest.mark.parametrize("name", ["kubernetes", "local", "random"])
def test_generated_pages_give_back_the_texts_that_they_were_made_from(name, tmp_path):
    """With the schema's own descriptions removed, each must come from its page to its place."""
    given = provider(name)
    bare = tmp_path / "bare.json"
    bare.write_text(json.dumps(without_descriptions(json.loads(given.file.read_text()))))
    own = given.texts_in(given.without_pages)
    found = given.texts_in(given.pulumi_schema("--docs", given.pages, file=bare))
    both = [field for field in own if own[field] and found[field]]
    same = sum(plain(own[field])[:30] == plain(found[field])[:30] for field in both)
    print(f"\n{name}: {same} of {len(both)} texts start as the schema's own", end=" ")
    assert same >= 0.95 * len(both) > 0
