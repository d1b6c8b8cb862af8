"""The settings and output folders that the release's provgen leaves with its users."""

import json
import re
import shutil

import pytest
from release import HERE, PROVGEN, run, succeeded

OWN_FILES = ["NOTES.md", "rust/orchard-beta/src/mine.rs", "python/alicloud/mine.py"]


def known_keys(provgen, folder):
    """The error for an unknown key names the known ones."""
    keys = set()
    for table in ("", "[packages.any]"):
        (folder / "provgen.toml").write_text(f"{table}\nunknown = 1")
        error = run(provgen, "gen", cwd=folder).stderr
        keys.update(re.findall(r"`(.+?)`", error.partition("expected one of")[2]))
    return keys - {"packages"}


def key_of(line):
    return match[1] if (match := re.match(r"(\S+) = ", line)) else None


def files(out):
    """All that an output folder holds but for its stamps; a folder's content is None."""
    paths = (path.relative_to(out) for path in out.rglob("*"))
    return {
        str(path): (out / path).read_text() if (out / path).is_file() else None
        for path in paths
        if path.parts[0] != ".provgen"
    }


def generated_afresh(project):
    fresh = project / "fresh"
    succeeded(run(PROVGEN, "gen", "schemas", fresh.name, cwd=project))
    return files(fresh)


@pytest.fixture
def project(release, tmp_path):
    """A provgen.toml with every key of the release, and what the release generates from it."""
    keys = known_keys(release.provgen, tmp_path)
    lines = (HERE / "provgen.toml").read_text().splitlines()
    lines = [line for line in lines if key_of(line) in {None, *keys}]
    assert set(map(key_of, lines)) == {None, *keys}, "add the keys to tests/release/provgen.toml"
    (tmp_path / "provgen.toml").write_text("\n".join(lines))

    shutil.copytree(release.files / "schemas", tmp_path / "schemas")
    shutil.copy(release.files / "tests/terraform/schemas/orchard.json", tmp_path / "schemas")
    (tmp_path / "others").mkdir()
    shutil.move(tmp_path / "schemas/scaleway.json", tmp_path / "others")
    succeeded(run(release.provgen, "gen", cwd=tmp_path))
    return tmp_path


def test_every_key_still_takes_effect(project):
    def generate(lines):
        shutil.rmtree(project / "out", ignore_errors=True)
        (project / "provgen.toml").write_text("\n".join(lines))
        return run(PROVGEN, "gen", cwd=project)

    lines = (project / "provgen.toml").read_text().splitlines()
    succeeded(generate(lines))
    with_all = files(project / "out")
    for index, line in enumerate(lines):
        if key_of(line):
            generate(lines[:index] + lines[index + 1 :])
            assert files(project / "out") != with_all, line


def test_the_settings_choose_the_same_sdks_and_plugins(project):
    def choices(tree):
        plugins = {it: json.loads(tree[it]) for it in tree if it.endswith("pulumi-plugin.json")}
        return {it for it in tree if it.endswith(".provgen-manifest.json")}, plugins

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

    check = run(PROVGEN, "gen", "--check", cwd=project)
    assert check.returncode == 1, check.stderr
    assert set(re.findall(r"^unwanted out/(.*)", check.stdout, re.MULTILINE)) == unwanted
    assert "stale out/rust/orchard-beta/src/lib.rs" in check.stdout
    assert files(out) == before

    succeeded(run(PROVGEN, "gen", cwd=project))
    assert (out / "rust/showcase-addon/src/lib.rs").exists()
    succeeded(run(PROVGEN, "gen", "--prune", cwd=project))
    assert files(out) == expected
    succeeded(run(PROVGEN, "gen", "--check", cwd=project))


def test_the_released_runtime_is_replaced(release, tmp_path):
    shutil.copytree(release.files / "schemas", tmp_path / "schemas")
    succeeded(run(release.provgen, "gen", "schemas", "out", cwd=tmp_path))
    succeeded(run(PROVGEN, "gen", "schemas", "out", cwd=tmp_path))
    assert files(tmp_path / "out") == generated_afresh(tmp_path)
