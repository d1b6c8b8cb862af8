"""The programs, schemas and folders that every measurement uses."""

import json
import lzma
import tarfile
from functools import cache
from pathlib import Path

from testkit.commands import run
from testkit.files import ROOT, SHARED, emptied

WORK = ROOT / "target/bench"

SCALEWAY = "scaleway-1.23.0"
ALICLOUD = "alicloud-3.87.0"
CLOUDFLARE = "cloudflare-6.23.1"
AWS = "aws-7.51.1"
TERRAFORM_AWS = "aws-6.46.0"
AZURE = "azure-native-3.29.0"
AZURERM = "azurerm-4.74.0"


def name_and_version(release: str) -> tuple[str, str]:
    name, _, version = release.rpartition("-")
    return name, version


@cache
def schema(release: str) -> Path:
    folders = "real", "large", "terraform", "terraform-docs"
    files = [SHARED / f"corpus/{kind}/{release}.json.xz" for kind in folders]
    (packed,) = filter(Path.exists, files)
    path = WORK / f"{release}.json"
    path.write_bytes(lzma.decompress(packed.read_bytes()))
    return path


def pages(release: str) -> Path:
    """The folder of a Terraform provider's pages."""
    folder = emptied(WORK / f"{release}-pages")
    with tarfile.open(SHARED / f"corpus/terraform-docs/{release}.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return folder


@cache
def executable(*target: str) -> Path:
    """Builds one of this package's targets for release."""
    build = "cargo", "build", "--quiet", "--release", "--message-format=json"
    messages = run(*build, *target, cwd=ROOT).stdout
    built = [json.loads(line) for line in messages.splitlines()]
    return next(
        Path(artifact["executable"])
        for artifact in built
        if artifact.get("executable") and artifact["target"]["name"] == target[-1]
    )


def provgen(*arguments: str | Path) -> list[str | Path]:
    return [executable("--bin", "provgen"), *arguments, "--no-config"]


def generate(release: str, out: Path, *flags: str | Path) -> list[str | Path]:
    version = name_and_version(release)[1]
    return provgen("gen", schema(release), out, "--package-version", version, *flags)


@cache
def official_generator() -> Path:
    # Not the one in TOOLS, which is built with no optimizer.
    run(SHARED / "tools/install-pulumi", WORK / "official", "generator")
    return WORK / "official/bin/official-python-gen"
