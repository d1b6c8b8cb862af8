"""The settings and output folders that the release's provgen leaves with its users."""

import json
import re
import shutil

import pytest
from outputs import choices, files
from release import HERE
from settings import FETCH_KEYS, keyed_lines, known_keys
from testkit.commands import ANY_STATUS, SUCCESS, run
from testkit.files import PROVGEN, write_files

OWN_FILES = ["NOTES.md", "rust/orchard-beta/src/mine.rs", "python/alicloud/mine.py"]
MEADOW = "registry.opentofu.org/example/meadow"
# What the keys of provgen.toml point to, beside the release's own schemas.
INPUTS = {
    "program/main.py": "Site compute Server net_example_com v1 Firewall Alarm Tree Hive WindBreak",
    "jobs/main.py": "Queue",
    "overlay/python/presets.py": "SMALL = 1",
    "pages/resources/tree.md": "# orchard_tree\n\n## Import\n\nBy its row and its place.",
    "schemas/meadow.json": json.dumps({"format_version": "1.0", "provider_schemas": {MEADOW: {}}}),
    "schemas/.terraform.lock.hcl": f'provider "{MEADOW}" {{\n  version = "2.0.0"\n}}\n',
}


def generated_afresh(project):
    fresh = project / "fresh"
    run(PROVGEN, "gen", "schemas", fresh.name, cwd=project)
    return files(fresh)


@pytest.fixture
def project(release, tmp_path):
    """A provgen.toml with every key of the release, and what the release generates from it."""
    keys = known_keys(release.provgen, tmp_path) - FETCH_KEYS
    lines = [
        (key, line) for key, line in keyed_lines(HERE / "provgen.toml") if key in {None, *keys}
    ]
    assert {key for key, _ in lines} == {None, *keys}, "add the keys to tests/release/provgen.toml"
    (tmp_path / "provgen.toml").write_text("\n".join(line for _, line in lines))

    shutil.copytree(release.files / "schemas", tmp_path / "schemas")
    shutil.copy(release.files / "tests/terraform/schemas/orchard.json", tmp_path / "schemas")
    write_files(tmp_path, INPUTS)
    (tmp_path / "others").mkdir()
    shutil.move(tmp_path / "schemas/scaleway.json", tmp_path / "others")
    run(release.provgen, "gen", cwd=tmp_path)
    return tmp_path


def test_every_key_still_takes_effect(project):
    def generate(lines, statuses=SUCCESS):
        shutil.rmtree(project / "out", ignore_errors=True)
        (project / "provgen.toml").write_text("\n".join(lines))
        run(PROVGEN, "gen", cwd=project, statuses=statuses)

    keys, lines = zip(*keyed_lines(project / "provgen.toml"), strict=True)
    generate(lines)
    with_all = files(project / "out")
    for index, key in enumerate(keys):
        if key:
            generate(lines[:index] + lines[index + 1 :], ANY_STATUS)
            assert files(project / "out") != with_all, key


def test_the_settings_choose_the_same_sdks_and_plugins(project):
    assert choices(generated_afresh(project)) == choices(files(project / "out"))


@pytest.mark.parametrize("stamps", ["with_stamps", "without_stamps"])
def test_an_output_folder_is_taken_over(project, stamps):
    out = project / "out"
    assert any((out / ".provgen").iterdir())
    if stamps == "without_stamps":
        shutil.rmtree(out / ".provgen")
    for path in OWN_FILES:
        (out / path).write_text("mine")
    (out / "rust/orchard-beta/src/lib.rs").write_text("an edit")
    # A whole package goes, and the members of another.
    (project / "schemas/showcase-addon.yaml").unlink()
    settings = project / "provgen.toml"
    settings.write_text(settings.read_text().replace("eflo.NodeGroup", "eflo.Cluster"))
    before, expected = files(out), generated_afresh(project)
    expected |= dict.fromkeys(OWN_FILES, "mine")
    unwanted = {path for path in before.keys() - expected.keys() if before[path] is not None}
    assert {"rust/showcase-addon/src/lib.rs"} < unwanted
    assert any(path.startswith("python/alicloud/") for path in unwanted)

    check = run(PROVGEN, "gen", "--check", cwd=project, statuses=(1,))
    assert set(re.findall(r"^unwanted out/(.*)", check.stdout, re.MULTILINE)) == unwanted
    assert "stale out/rust/orchard-beta/src/lib.rs" in check.stdout
    assert files(out) == before

    run(PROVGEN, "gen", cwd=project)
    assert (out / "rust/showcase-addon/src/lib.rs").exists()
    run(PROVGEN, "gen", "--prune", cwd=project)
    assert files(out) == expected
    run(PROVGEN, "gen", "--check", cwd=project)


def test_the_released_runtime_is_replaced(release, tmp_path):
    shutil.copytree(release.files / "schemas", tmp_path / "schemas")
    run(release.provgen, "gen", "schemas", "out", cwd=tmp_path)
    run(PROVGEN, "gen", "schemas", "out", cwd=tmp_path)
    assert files(tmp_path / "out") == generated_afresh(tmp_path)
