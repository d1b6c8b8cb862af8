"""Copies of our Pulumi projects, with their SDKs made as docs/guides/examples.md says."""

import os
import shutil
import sys
from pathlib import Path

from testkit.commands import run
from testkit.files import ROOT, TOOLS

# A fixed place, so that cargo keeps what it has built.
WORK = ROOT / "target/check-deploy"

LOCAL_BINARIES = f"--provider-binary '{TOOLS}/bin'"
BRIDGED = f"{LOCAL_BINARIES} --bridge-version 0.0.0-dev"
FETCH_TERRAFORM_SCHEMA = f"""
    tofu -chdir=providers init -plugin-dir='{TOOLS}/conda/plugins'
    tofu -chdir=providers providers schema -json > providers/schema.json
"""


def prepare(source, *commands):
    """A fresh copy of the project, in which these shell commands have run."""
    folder = WORK / Path(source).name
    shutil.rmtree(folder, ignore_errors=True)
    ignored = shutil.ignore_patterns(
        "target", "sdks", "keys", "build", ".terraform*", "Pulumi.*.yaml"
    )
    shutil.copytree(ROOT / source, folder, ignore=ignored)
    shutil.copy(ROOT / "Cargo.lock", folder)
    shell(folder, *commands)
    return folder


def shell(folder, *commands):
    run("bash", "-ec", "\n".join(commands), cwd=folder)


def python_host(sdk):
    """An environment in which Pulumi's own language plugin runs a Python program on this SDK."""
    return {
        "PATH": f"{TOOLS}/python-host/bin{os.pathsep}{os.environ['PATH']}",
        "PULUMI_PYTHON_CMD": sys.executable,
        "PYTHONPATH": sdk,
    }
