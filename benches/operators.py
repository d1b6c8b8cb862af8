"""The SDKs of Kubernetes operators' CRDs."""

import json
import shutil
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from measure import Cost, Row, measure
from testkit.commands import run
from testkit.files import ROOT, SHARED, corpus_crds, emptied, write_files
from workspace import AWS, SCALEWAY, WORK, generate, provgen

LARGEST = "victoriametrics-0.74.1"
BUNDLES = [
    "argo-cd-3.5.1",
    "cert-manager-1.21.1",
    "external-secrets-2.9.0",
    "flux-source-1.9.1",
    "gateway-api-1.2.1",
    "gateway-api-1.6.1",
    "istio-1.30.3",
    LARGEST,
]
PROJECT = WORK / "cargo/operators"
MANIFEST = """
[package]
name = "program"
edition = "2024"

[workspace]
exclude = ["sdks"]

[dependencies]
sdk = {{ package = "pulumi-{name}", path = "sdks/rust/{name}" }}
"""
PROGRAM = "fn main() {{\n    let _ = sdk::{args}::new().;\n}}\n"


def rows() -> Iterator[Row]:
    yield from _generating()
    yield from _checking()
    yield from _completing()


def _generating() -> Iterator[Row]:
    def cost(command: list[str | Path]) -> float:
        return measure(*command, runs=3, before=lambda: emptied(PROJECT / "sdks")).cpu_seconds

    both = "--lang", "rust,python"
    aws = cost(generate(AWS, PROJECT / "sdks", *both))
    for bundle in BUNDLES:
        ours = cost(_generate(bundle, *both))
        yield Row(f"Generate both, {bundle}", "s CPU", ours, aws, "Pulumi's aws", 1)


def _checking() -> Iterator[Row]:
    for bundle in BUNDLES:
        _make_project("crds", _generate(bundle), "fn main() {}")
        _check("provgen-runtime")
        yield Row(f"Check {bundle}", "MB", _check("pulumi-crds").megabytes, 1024, "1 GB", 1)


def _completing() -> Iterator[Row]:
    spec = "operator::v1beta1::types::VMAgentSpecArgs"
    ours = _first_completion("crds", _generate(LARGEST), spec, "remote_write")
    scaleway = generate(SCALEWAY, PROJECT / "sdks")
    peer = _first_completion("scaleway", scaleway, "KubernetesNodePoolArgs", "node_type")
    work = f"First completion, {LARGEST}"
    yield Row(work, "s CPU", ours["cpu"], peer["cpu"], "scaleway", 2)
    yield Row(work, "MB", ours["mb"], peer["mb"], "scaleway", 2)


def _generate(bundle: str, *flags: str) -> list[str | Path]:
    return provgen("gen", corpus_crds(bundle, WORK / "crds"), PROJECT / "sdks", *flags)


def _make_project(name: str, generation: list[str | Path], main: str) -> None:
    emptied(PROJECT / "sdks")
    run(*generation)
    write_files(PROJECT, {"Cargo.toml": MANIFEST.format(name=name), "src/main.rs": main})
    shutil.copy(ROOT / "Cargo.lock", PROJECT)
    run("cargo", "fetch", "--quiet", cwd=PROJECT)


def _check(crate: str) -> Cost:
    env = {"CARGO_TARGET_DIR": None, "CARGO_INCREMENTAL": "0", "RUSTFLAGS": "-D warnings"}
    return measure("cargo", "check", "--offline", "--package", crate, cwd=PROJECT, env=env)


def _first_completion(
    name: str, generation: list[str | Path], args: str, setter: str
) -> dict[str, float]:
    _make_project(name, generation, PROGRAM.format(args=args))
    command = SHARED / "tools/first-completion", PROJECT, "::new().", setter
    cost: dict[str, float] = json.loads(run(*command, env={"RUST_ANALYZER": _analyzer()}).stdout)
    return cost


@cache
def _analyzer() -> Path:
    run(SHARED / "tools/install-rust-analyzer", WORK / "editor")
    return WORK / "editor/bin/rust-analyzer"
