"""Runs the real `pulumi` in scratch projects. `scripts/check-plugin` puts the programs on PATH."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest


class Project:
    def __init__(self, folder, env):
        self.folder = folder
        self.env = env

    def write(self, files):
        for path, text in files.items():
            (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / path).write_text(text)

    def start(self, *command, **options):
        return subprocess.Popen(
            command,
            cwd=self.folder,
            env=self.env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            **options,
        )

    def run(self, *command, fails=False):
        process = self.start(*command, start_new_session=True)
        output, _ = process.communicate()
        # The bridge leaves its Terraform provider running.
        subprocess.run(["pkill", "--session", str(process.pid)], check=False)
        assert (process.returncode != 0) == fails, output
        return output

    def pulumi(self, *arguments, fails=False):
        return self.run("pulumi", *arguments, fails=fails)

    def json(self, *arguments):
        output = subprocess.check_output(["pulumi", *arguments], cwd=self.folder, env=self.env)
        return json.loads(output)


@pytest.fixture
def project(tmp_path):
    """An empty folder, with a Pulumi home and state of its own. Nothing is downloaded."""
    for name in ("home", "state", "project"):
        (tmp_path / name).mkdir()
    env = os.environ | {
        "PULUMI_HOME": str(tmp_path / "home"),
        "PULUMI_BACKEND_URL": (tmp_path / "state").as_uri(),
        "PULUMI_CONFIG_PASSPHRASE": "test",
        "PULUMI_SKIP_UPDATE_CHECK": "true",
        "PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION": "true",
        "PULUMI_DISABLE_REGISTRY_RESOLVE": "true",
    }
    return Project(tmp_path / "project", env)


@pytest.fixture
def random_provider(project):
    """The arguments that name Terraform's `random` provider, run through Pulumi's bridge."""
    bridge = Path(shutil.which("pulumi-resource-terraform-provider"))
    arguments = [str(bridge), shutil.which("terraform-provider-random")]
    # `pulumi install` downloads a plugin that is only on PATH.
    base = project.json("package", "get-schema", *arguments)["parameterization"]["baseProvider"]
    plugins = Path(project.env["PULUMI_HOME"], "plugins")
    installed = plugins / f"resource-{base['name']}-v{base['version']}"
    installed.mkdir(parents=True)
    (installed / bridge.name).symlink_to(bridge)
    return arguments
