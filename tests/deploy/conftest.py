"""Deployments through the real engine. scripts/check-deploy runs these tests."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    """A backend of its own, and the example with SDKs made from what `tofu` prints."""
    state = tmp_path_factory.mktemp("pulumi")
    os.environ.update(
        PULUMI_HOME=str(state / "home"),
        PULUMI_BACKEND_URL=state.as_uri(),
        PULUMI_CONFIG_PASSPHRASE="test",
        PULUMI_SKIP_UPDATE_CHECK="true",
        PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION="true",
    )
    # At a fixed place, so that cargo keeps what it has built.
    folder = ROOT / "target/check-deploy"
    shutil.rmtree(folder, ignore_errors=True)
    ignored = shutil.ignore_patterns("target", "sdks", "keys", ".terraform*", "Pulumi.*.yaml")
    for source in (ROOT / "examples/ssh-key", ROOT / "tests/deploy/scenarios"):
        shutil.copytree(source, folder / source.name, ignore=ignored)
        shutil.copy(ROOT / "Cargo.lock", folder / source.name)

    tools = Path(shutil.which("terraform-provider-random")).parents[1]
    commands = f"""
        tofu -chdir=providers init -plugin-dir='{tools}/conda/plugins'
        tofu -chdir=providers providers schema -json > providers/schema.json
        provgen gen providers/schema.json sdks --lang rust,python \\
            --provider-binary '{tools}/bin' --bridge-version 0.0.0-dev
    """
    subprocess.run(["bash", "-ec", commands], cwd=folder / "ssh-key", check=True)
    return folder
