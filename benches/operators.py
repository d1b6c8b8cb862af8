"""The SDKs of Kubernetes operators' CRDs."""

from collections.abc import Iterator
from pathlib import Path

from editing import PROJECT, SDKS, completion_rows, make_project
from measure import Cost, Row, measure
from testkit.files import corpus_crds, emptied
from workspace import AWS, WORK, generate, provgen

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


def rows() -> Iterator[Row]:
    yield from _generating()
    yield from _checking()
    spec = "operator::v1beta1::types::VMAgentSpecArgs"
    yield from completion_rows(LARGEST, "crds", _generate(LARGEST), spec, "remote_write")


def _generating() -> Iterator[Row]:
    def cost(command: list[str | Path]) -> float:
        return measure(*command, runs=3, before=lambda: emptied(SDKS)).cpu_seconds

    both = "--lang", "rust,python"
    aws = cost(generate(AWS, SDKS, *both))
    for bundle in BUNDLES:
        ours = cost(_generate(bundle, *both))
        yield Row(f"Generate both, {bundle}", "s CPU", ours, aws, "Pulumi's aws", 1)


def _checking() -> Iterator[Row]:
    for bundle in BUNDLES:
        make_project("crds", _generate(bundle), "fn main() {}")
        _check("provgen-runtime")
        yield Row(f"Check {bundle}", "MB", _check("pulumi-crds").megabytes, 1024, "1 GB", 1)


def _generate(bundle: str, *flags: str) -> list[str | Path]:
    return provgen("gen", corpus_crds(bundle, WORK / "crds"), SDKS, *flags)


def _check(crate: str) -> Cost:
    env = {"CARGO_TARGET_DIR": None, "CARGO_INCREMENTAL": "0", "RUSTFLAGS": "-D warnings"}
    return measure("cargo", "check", "--offline", "--package", crate, cwd=PROJECT, env=env)
