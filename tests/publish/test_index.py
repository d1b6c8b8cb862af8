"""Wheels are published, published again and fixed, and pip follows them in the index."""

import json
import os
import sys

import pytest
from publisher import Publisher
from registry import local_registry
from testkit.commands import run
from tools import WORK, downloaded, installed

PIP = [sys.executable, "-m", "pip", "--isolated", "--disable-pip-version-check", "--no-cache-dir"]
REPORT = """
import pulumi_base, pulumi_base._utilities as utilities
print(pulumi_base.ANSWER, utilities.get_version())
"""


@pytest.fixture
def registry():
    with local_registry() as registry:
        yield registry


@pytest.fixture
def team(tmp_path, registry):
    """A publisher whose uv knows no index but the local one."""
    index = f"{registry.url}/simple/"
    env = {
        "PATH": f"{installed('uv==0.14.0')}/bin{os.pathsep}{os.environ['PATH']}",
        "UV_NO_CONFIG": "1",
        "UV_CACHE_DIR": WORK / "uv-cache",
        "UV_PYTHON": sys.executable,
        "UV_DEFAULT_INDEX": index,
        "UV_FIND_LINKS": downloaded("flit_core==3.12.0"),
        "UV_PUBLISH_TOKEN": "test",
        # Staged SDKs must survive a space in their path.
        "TMPDIR": tmp_path / "my files",
    }
    env["TMPDIR"].mkdir()
    flags = [f"--index-url={index}", f"--upload-url={registry.url}/upload/"]
    return Publisher(tmp_path / "team", flags, env)


def files(release):
    return [f"{release}-py3-none-any.whl", f"{release}.tar.gz"]


def install(registry, *arguments):
    return run(*PIP, "install", "--quiet", f"--index-url={registry.url}/simple/", *arguments).stdout


def resolved(registry, requirement):
    """What pip would add to this environment, which has pulumi."""
    report = json.loads(install(registry, "--dry-run", "--report=-", requirement))
    return {it["metadata"]["name"]: it["metadata"]["version"] for it in report["install"]}


def test_pip_gets_a_fix_and_then_the_next_release(team, registry, tmp_path):
    team.publish("--dry-run")
    assert registry.new_attempts() == []
    team.publish()
    assert registry.new_attempts() == files("pulumi_acme-1.0.0") + files("team_base-1.0.1")
    again = team.publish().stdout.splitlines()
    assert again == ["skipped wheel pulumi_acme 1.0.0", "skipped wheel team-base 1.0.1"]

    team.set_answer(42)
    fix = 'revisions = { "1.0.1" = 1 }'
    assert fix in team.refusal()
    assert registry.new_attempts() == []
    team.set_base('version = "1.0.1"', fix)
    team.publish()
    assert registry.new_attempts() == files("team_base-1.0.1.post1")
    assert resolved(registry, "pulumi-acme") == {"pulumi_acme": "1.0.0", "team-base": "1.0.1.post1"}
    install(registry, "--no-deps", f"--target={tmp_path}/site", "team-base>=1.0.1,<2")
    python = run(sys.executable, "-c", REPORT, env={"PYTHONPATH": tmp_path / "site"})
    assert python.stdout == "42 1.0.1\n"

    team.set_base('version = "1.0.2"', fix)
    team.publish("base")
    assert resolved(registry, "team-base~=1.0.1") == {"team-base": "1.0.2"}


def test_an_index_that_hides_a_file_cannot_have_it_skipped(team, registry):
    team.publish("base")
    team.set_answer(42)
    registry.projects.clear()
    assert "the file exists" in team.refusal("base")


def test_a_prerelease_is_published_with_its_overlays_dependency(team, registry):
    team.set_base('version = "1.0.1-alpha+build.7"')
    team.publish("base")
    team.write({"acme/dependencies.toml": '[python]\nteam-base = "==1.0.1a0"'})
    team.write({"schemas/acme.yaml": "{name: acme, version: 2.0.0-nightly.5}"})
    team.publish("acme")
    both = {"pulumi_acme": "2.0.0.dev5", "team-base": "1.0.1a0"}
    assert resolved(registry, "pulumi-acme==2.0.0.dev5") == both


def test_the_sdk_of_crds_is_published(team, registry):
    team.add_crds()
    team.publish("garden")
    assert resolved(registry, "pulumi-garden") == {"pulumi_garden": "0.3.0"}
