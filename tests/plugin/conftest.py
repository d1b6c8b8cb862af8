"""Runs the real `pulumi` in scratch projects. `scripts/check-plugin` puts the programs on PATH."""

import json
import shutil
from pathlib import Path

import pytest
from testkit import commands
from testkit.commands import FAILURE, SUCCESS
from testkit.files import TOOLS, write_files
from testkit.isolation import isolated_pulumi


class Project:
    def __init__(self, folder, env):
        self.folder = folder
        self.env = env

    def write(self, files):
        write_files(self.folder, files)

    def start(self, *command):
        return commands.start(*command, cwd=self.folder, env=self.env, merge_stderr=True)

    def run(self, *command, fails=False):
        """What the command prints, on either stream."""
        return commands.run(
            *command,
            cwd=self.folder,
            env=self.env,
            statuses=FAILURE if fails else SUCCESS,
            merge_stderr=True,
            end_leftovers=True,
        ).stdout

    def pulumi(self, *arguments, fails=False):
        return self.run("pulumi", *arguments, fails=fails)

    def json(self, *arguments):
        command = "pulumi", *arguments
        result = commands.run(*command, cwd=self.folder, env=self.env, end_leftovers=True)
        return json.loads(result.stdout)


@pytest.fixture
def project(tmp_path):
    """An empty folder, with a Pulumi home and state of its own. Nothing is downloaded."""
    (tmp_path / "project").mkdir()
    return Project(tmp_path / "project", isolated_pulumi(tmp_path))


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


@pytest.fixture
def installed_providers(project, tmp_path):
    """Puts two providers in a folder that is both tofu's only mirror and the bridge's cache."""
    folder = tmp_path / "providers"
    for name in ["random", "local"]:
        shutil.copytree(
            TOOLS / "conda/plugins/registry.terraform.io/hashicorp" / name,
            folder / "registry.opentofu.org/hashicorp" / name,
        )
    settings = tmp_path / "tofurc"
    settings.write_text(
        f'provider_installation {{\n filesystem_mirror {{ path = "{folder}" }}\n}}\n'
    )
    project.env["TF_CLI_CONFIG_FILE"] = str(settings)
    project.env["PULUMI_DYNAMIC_TF_PLUGIN_CACHE_DIR"] = str(folder)
