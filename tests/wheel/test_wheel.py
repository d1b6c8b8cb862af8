"""provgen's own wheel, on a machine that has Python, pulumi and tofu, and no Rust."""

import json
import os
import shlex
import shutil
import sys
import zipfile

import pytest
from testkit.commands import run, without_variables
from testkit.files import ROOT, TOOLS
from testkit.isolation import isolated_pulumi

PROGRAMS = ["provgen", "pulumi-language-rust"]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """A wheel of the debug build. After `cargo build`, it compiles nothing."""
    work = tmp_path_factory.mktemp("wheel")
    built = {"CARGO_BUILD_BUILD_DIR": os.environ.get("CARGO_TARGET_DIR", ROOT / "target")}
    folders = ["--target-dir", work / "target", "--out", work / "dist"]
    run("maturin", "build", "--compression-level=1", *folders, cwd=ROOT, env=built)
    (wheel,) = (work / "dist").iterdir()
    return wheel


@pytest.fixture
def shell(tmp_path):
    """Runs a command line in an empty project, with a new virtual environment activated."""
    project, environment = tmp_path / "project", tmp_path / "venv"
    project.mkdir()
    run(sys.executable, "-m", "venv", environment)
    mirror = tmp_path / "tofurc"
    providers = json.dumps(str(TOOLS / "conda/plugins"))
    mirror.write_text(f"provider_installation {{\n filesystem_mirror {{ path = {providers} }}\n}}")
    path = f"{environment}/bin{os.pathsep}{TOOLS}/bin"
    for absent in ["cargo", "rustc", "rustfmt", *PROGRAMS]:
        assert not shutil.which(absent, path=path)
    env = {
        **without_variables("CARGO"),
        **without_variables("RUST"),
        **isolated_pulumi(tmp_path),
        "PATH": path,
        "PYTHONPATH": None,
        "VIRTUAL_ENV": environment,
        "PIP_NO_COMPILE": "false",  # pip reads this one backwards.
        "TF_CLI_CONFIG_FILE": mirror,
    }

    def shell(line):
        words = shlex.split(line, comments=True)
        return run(*words, cwd=project, env=env, merge_stderr=True, end_leftovers=True).stdout

    return shell


def test_a_python_user_installs_it_adds_providers_and_deploys(wheel, shell, tmp_path):
    project = tmp_path / "project"
    shell(f"pip install --no-index '{wheel}'")
    for program in PROGRAMS:
        assert shell(f"{program} --version") == f"{program} {wheel.name.split('-')[1]}\n"

    offline = f"--provider-binary '{TOOLS}/bin' --bridge-version 0.0.0-dev"
    for name in ["random", "tls", "local"]:
        source = f"terraform:registry.terraform.io/hashicorp/{name}"
        said = shell(f"provgen add {source} --lang python {offline}")
        # With no git there are no pages, and nothing else is amiss.
        assert said.count("warning") == said.count("`git` is not on PATH") == 1
        for step in said.partition("Next:")[2].strip().splitlines():
            shell(step)

    shutil.copy(ROOT / "examples/ssh-key/deploy.py", project)
    shell("python deploy.py up dev")
    (public_key,) = project.glob("keys/*.pub")
    assert public_key.read_text().startswith("ssh-ed25519 ")

    assert "No changes" in shell("provgen update")
    shell("provgen gen --check")
    shell("provgen diff schemas schemas --used-by deploy.py")
    shell("python deploy.py destroy dev")
    assert not public_key.exists()

    shell("pip uninstall --yes provgen")
    assert not any((tmp_path / "venv/bin" / program).exists() for program in PROGRAMS)


def test_a_release_has_an_archive_of_each_wheel(wheel, tmp_path):
    # The wheel's layout with small files, since the debug programs take long to compress.
    with zipfile.ZipFile(wheel) as real:
        paths = real.namelist()
    for platform in ["manylinux_2_17_x86_64.manylinux2014_x86_64", "win_amd64"]:
        with zipfile.ZipFile(tmp_path / f"provgen-9.0.0-py3-none-{platform}.whl", "w") as small:
            for path in paths:
                small.writestr(path, "#!/bin/sh")
    run(ROOT / "scripts/archive-wheels", tmp_path)
    assert run("sha256sum", "--check", "SHA256SUMS", cwd=tmp_path).stdout.count("OK") == 4

    linux, windows = "provgen-9.0.0-manylinux_2_17_x86_64", "provgen-9.0.0-win_amd64"
    run("tar", "--extract", "--file", f"{linux}.tar.gz", cwd=tmp_path)
    shutil.unpack_archive(tmp_path / f"{windows}.zip", tmp_path)
    for folder in [linux, windows]:
        assert sorted(os.listdir(tmp_path / folder)) == ["LICENSE", *PROGRAMS]
    for program in PROGRAMS:
        run(tmp_path / linux / program)
