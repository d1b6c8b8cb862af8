"""What a whole Rust SDK costs an editor, and a repository."""

import json
import shutil
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import workspace
from measure import Row
from testkit.commands import run
from testkit.files import ROOT, SHARED, emptied, write_files
from workspace import AWS, AZURERM, SCALEWAY, TERRAFORM_AWS, WORK, generate

PROJECT = WORK / "cargo/editor"
SDKS = PROJECT / "sdks"
MANIFEST = """
[package]
name = "program"
edition = "2024"

[workspace]
exclude = ["sdks"]

[dependencies]
sdk = {{ package = "pulumi-{name}", path = "sdks/rust/{name}"{options} }}
"""
ONE_FEATURE = ', default-features = false, features = ["s3"]'
MANAGED = ', default-features = false, features = ["provgen-managed"]'


def rows() -> Iterator[Row]:
    terraform = generate(TERRAFORM_AWS, SDKS)
    yield from completion_rows("Terraform's aws", "aws", terraform, "S3BucketArgs", "tags")
    size = sum(file.stat().st_size for file in (SDKS / "rust/aws").rglob("*") if file.is_file())
    yield Row("Size of the Rust SDK of Terraform's aws", "MB", size / 1e6, 60, "60 MB", 1)

    yield from completion_rows(
        "the same after `add`", "aws", terraform, "S3BucketArgs", "tags", MANAGED
    )
    shared = [*terraform, "--share-types"]
    yield from completion_rows(
        "the same with `--share-types`", "aws", shared, "S3BucketArgs", "tags"
    )
    yield from completion_rows(
        "the same with one feature", "aws", terraform, "S3BucketArgs", "tags", ONE_FEATURE
    )
    yield from completion_rows("Pulumi's aws", "aws", generate(AWS, SDKS), "s3::BucketArgs", "tags")
    azurerm = generate(AZURERM, SDKS, "--docs", workspace.pages(AZURERM))
    yield from completion_rows(
        "azurerm with its pages", "azurerm", azurerm, "ResourceGroupArgs", "tags"
    )


def completion_rows(
    title: str, name: str, generation: list[str | Path], args: str, setter: str, options: str = ""
) -> Iterator[Row]:
    """Runs `generation`, which must write to `SDKS`, and completes a setter of `args`."""
    peer = _scaleway()
    ours = _first_completion(name, generation, args, setter, options)
    work = f"First completion, {title}"
    yield Row(work, "s CPU", ours["cpu"], peer["cpu"], "scaleway", 2)
    yield Row(work, "MB", ours["mb"], peer["mb"], "scaleway", 2)


def make_project(name: str, generation: list[str | Path], main: str, options: str = "") -> None:
    emptied(SDKS)
    run(*generation)
    manifest = MANIFEST.format(name=name, options=options)
    write_files(PROJECT, {"Cargo.toml": manifest, "src/main.rs": main})
    shutil.copy(ROOT / "Cargo.lock", PROJECT)
    run("cargo", "fetch", "--quiet", cwd=PROJECT)


@cache
def _scaleway() -> dict[str, float]:
    generation = generate(SCALEWAY, SDKS)
    return _first_completion("scaleway", generation, "KubernetesNodePoolArgs", "node_type", "")


def _first_completion(
    name: str, generation: list[str | Path], args: str, setter: str, options: str
) -> dict[str, float]:
    main = f"fn main() {{\n    let _ = sdk::{args}::new().;\n}}\n"
    make_project(name, generation, main, options)
    command = SHARED / "tools/first-completion", PROJECT, "::new().", setter
    cost: dict[str, float] = json.loads(run(*command, env={"RUST_ANALYZER": _analyzer()}).stdout)
    return cost


@cache
def _analyzer() -> Path:
    run(SHARED / "tools/install-rust-analyzer", WORK / "editor")
    return WORK / "editor/bin/rust-analyzer"
