"""What an SDK tells pip, Pulumi's Python host and the readers of its README."""

import json

import pytest
import tomli
from harness import generate

HOSTILE = "Sells <script>alert(1)</script> and\x00\x1b[2J\u202e more.\n\n```python\na < b\n```"


def plugin(folder):
    return json.loads(next(folder.glob("*/pulumi-plugin.json")).read_text())


def test_an_sdk_with_no_version_asks_the_host_for_no_plugin(load, engine, tmp_path):
    schema = {"name": "a", "pluginDownloadURL": "https://example.com"}
    versioned = generate(schema, tmp_path / "versioned", "--package-version=1.2.3")
    assert (plugin(versioned)["resource"], plugin(versioned)["version"]) == (True, "1.2.3")
    bare = generate(schema, tmp_path / "bare")
    assert plugin(bare)["resource"] is False
    request = engine.request(load(bare).Provider("p"))
    assert (request.get("version"), request["pluginDownloadURL"]) == (None, "https://example.com")


@pytest.mark.parametrize(
    "fields",
    [
        {"description": HOSTILE},
        {"attribution": HOSTILE},
        {"language": {"python": {"readme": HOSTILE}}},
    ],
)
def test_a_readme_holds_no_html_and_no_control_character(fields, tmp_path):
    readme = (generate({"name": "a", **fields}, tmp_path) / "README.md").read_text()
    prose = r"Sells \<script>alert(1)\</script> and  \[2J more."
    assert readme.endswith(f"{prose}\n\n```python\na < b\n```\n")


def test_the_summary_is_one_short_line(tmp_path):
    folder = generate({"name": "a", "description": "a\x00b\u2028" + "é" * 200_000}, tmp_path)
    project = tomli.loads((folder / "pyproject.toml").read_text())["project"]
    assert project["description"] == "a b " + "é" * 508


def test_deprecations_are_spelled_for_python(sdk, tmp_path):
    old = {"deprecationMessage": 'Use <span pulumi-lang-python="max_age">maxAge</span>.'}
    properties = {"age": {"type": "integer", **old}}
    level = {"type": "string", "enum": [{"value": "low", **old}]}
    a = sdk(
        {
            "name": "a",
            "types": {"a:index:Level": level},
            "resources": {"a:index:Box": {"inputProperties": properties, "properties": properties}},
            "functions": {"a:index:ping": old},
        }
    )
    for use in (lambda: a.Box("b", age=1), a.ping):
        with pytest.warns(DeprecationWarning, match=r"^Use max_age\.$"):
            use()
    assert [path for path in tmp_path.rglob("*.py*") if "<span" in path.read_text()] == []
