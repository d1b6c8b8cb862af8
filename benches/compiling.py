"""Debug builds of Rust SDKs, with cargo's default profile."""

import json
import shutil
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import workspace
from measure import Cost, Row, measure
from testkit.commands import run
from testkit.files import ROOT, emptied
from workspace import (
    AWS,
    AZURE,
    CLOUDFLARE,
    SCALEWAY,
    TERRAFORM_AWS,
    WORK,
    generate,
    schema,
)

ENVIRONMENT = {"CARGO_TARGET_DIR": None}
GESTALT = "pulumi-gestalt 0.0.12"
POOL = "scaleway:index/kubernetesNodePool:KubernetesNodePool"
OUR_PROGRAM = """
use sdk::{KubernetesNodePool, KubernetesNodePoolArgs, provgen_runtime as pulumi};

fn main() -> std::process::ExitCode {
    pulumi::run(async |ctx| {
        let args = KubernetesNodePoolArgs::new().cluster_id("c").node_type("t").size(3);
        KubernetesNodePool::new(&ctx, "pool", args);
        Ok(())
    })
}
"""
GESTALT_PROGRAM = """
mod sdk {
    pulumi_gestalt_rust::include_provider!("scaleway");
}
use sdk::kubernetes_node_pool::{KubernetesNodePoolArgs, create};

fn main() -> anyhow::Result<()> {
    pulumi_gestalt_rust::run(|ctx| {
        let args = KubernetesNodePoolArgs::builder().cluster_id("c").node_type("t").size(3);
        create(ctx, "pool", args.build_struct());
        Ok(())
    })
}
"""
GESTALT_DEPENDENCIES = """
anyhow = "1"
bon = "3"
pulumi_gestalt_rust = "=0.0.12"
serde = { version = "1", features = ["derive"] }

[build-dependencies]
pulumi_gestalt_build = "=0.0.12"
"""
GESTALT_BUILD_SCRIPT = """
fn main() {
    pulumi_gestalt_build::generate_from_schema("schema.json".as_ref()).unwrap();
}
"""


def rows() -> Iterator[Row]:
    ours, theirs = _project("ours"), _project("gestalt")
    for project in (ours, theirs):
        shutil.rmtree(project / "target", ignore_errors=True)

    _use_our_sdk(ours, SCALEWAY, "--only", POOL, main=OUR_PROGRAM)
    _use_gestalt(theirs, _one_resource_schema(), "main.rs", GESTALT_PROGRAM)
    work = "Cold build, one-resource program"
    yield Row(work, "s", _build(ours).seconds, _build(theirs).seconds, GESTALT, 1 / 4)

    library = 'pulumi_gestalt_rust::include_provider!("scaleway");'
    _use_gestalt(theirs, schema(SCALEWAY).read_text(), "lib.rs", library)
    # The first build runs the generator; those that are timed only compile.
    _build(theirs)
    peer, scaleway = _rebuild(theirs, theirs / "src"), _sdk_build(SCALEWAY)
    work = "Build the scaleway SDK"
    yield Row(work, "s CPU", scaleway.cpu_seconds, peer.cpu_seconds, GESTALT, 1 / 9)
    yield Row(work, "MB", scaleway.megabytes, peer.megabytes, GESTALT, 1 / 3)


def large_rows() -> Iterator[Row]:
    def per_property(release: str) -> float:
        return 1e6 * _sdk_build(release).cpu_seconds / _count_properties(release)

    for release in (AWS, AZURE):
        work = f"Build the {workspace.name_and_version(release)[0]} SDK"
        yield Row(work, "MB", _sdk_build(release).megabytes, 8192, "8 GB", 1)
        costs = per_property(release), per_property(SCALEWAY)
        yield Row(f"{work}, per property", "µs CPU", *costs, "scaleway", 1.5)
    one, whole = _sdk_build(AWS, "--only", "s3.Bucket"), _sdk_build(AWS)
    work = "Build one aws resource"
    yield Row(work, "s CPU", one.cpu_seconds, whole.cpu_seconds, "all of aws", 0.02)


def flat_rows() -> Iterator[Row]:
    """The providers that have one module."""
    project = _project("ours")
    yield Row("Check cloudflare", "MB", _sdk_check(CLOUDFLARE).megabytes, 717, "0.7 GB", 1)
    whole = _sdk_check(TERRAFORM_AWS)
    yield Row("Check Terraform's aws", "MB", whole.megabytes, 1536, "1.5 GB", 1)

    crate = _use_our_sdk(project, TERRAFORM_AWS, features=["s3", "iam"])
    _build(project, "--package", "provgen-runtime")
    chosen = _rebuild(project, project / "sdks/rust/aws", "--package", crate, runs=1)
    work = "Build `s3` and `iam` of Terraform's aws"
    yield Row(work, "s CPU", chosen.cpu_seconds, _sdk_build(SCALEWAY).cpu_seconds, "scaleway", 2)


def _sdk_check(release: str, *flags: str) -> Cost:
    project = _project("ours")
    command = "cargo", "check", "--offline", "--package"
    crate, env = _use_our_sdk(project, release, *flags), ENVIRONMENT | {"CARGO_INCREMENTAL": "0"}
    measure(*command, "provgen-runtime", cwd=project, env=env)
    return measure(*command, crate, cwd=project, env=env)


def _project(name: str) -> Path:
    project = WORK / "cargo" / name
    project.mkdir(parents=True, exist_ok=True)
    return project


def _write_crate(project: Path, dependencies: str, file: str, source: str) -> None:
    header = '[package]\nname = "program"\nedition = "2024"\n\n[workspace]\nexclude = ["sdks"]\n'
    (project / "Cargo.toml").write_text(f"{header}\n[dependencies]\n{dependencies}")
    (emptied(project / "src") / file).write_text(source)
    run("cargo", "fetch", "--quiet", cwd=project)


def _use_our_sdk(
    project: Path,
    release: str,
    *flags: str,
    main: str = "fn main() {}",
    features: list[str] | None = None,
) -> str:
    """Makes the project depend on this SDK alone, and gives the crate's name."""
    name = workspace.name_and_version(release)[0]
    run(*generate(release, emptied(project / "sdks"), *flags))
    shutil.copy(ROOT / "Cargo.lock", project)
    chosen = f", default-features = false, features = {json.dumps(features)}" if features else ""
    dependency = f'sdk = {{ package = "pulumi-{name}", path = "sdks/rust/{name}"{chosen} }}\n'
    _write_crate(project, dependency, "main.rs", main)
    return f"pulumi-{name}"


def _use_gestalt(project: Path, schema_text: str, file: str, source: str) -> None:
    package = json.loads(schema_text) | {"version": workspace.name_and_version(SCALEWAY)[1]}
    (project / "schema.json").write_text(json.dumps(package))
    (project / "build.rs").write_text(GESTALT_BUILD_SCRIPT)
    _write_crate(project, GESTALT_DEPENDENCIES, file, source)


def _one_resource_schema() -> str:
    """gestalt filters by module and scaleway has one, so it gets a schema cut to the same items."""
    package = json.loads(schema(SCALEWAY).read_text())
    types = {token: ty for token, ty in package["types"].items() if ":KubernetesNodePool" in token}
    resources = {POOL: package["resources"][POOL]}
    return json.dumps(package | {"resources": resources, "functions": {}, "types": types})


def _build(project: Path, *flags: str) -> Cost:
    return measure("cargo", "build", "--offline", *flags, cwd=project, env=ENVIRONMENT)


def _rebuild(project: Path, sources: Path, *flags: str, runs: int = 3) -> Cost:
    """Builds the libraries in `sources` from nothing."""

    def forget() -> None:
        emptied(project / "target/debug/incremental")
        for library in sources.rglob("lib.rs"):
            library.touch()

    command = "cargo", "build", "--offline", *flags
    return measure(*command, runs=runs, before=forget, cwd=project, env=ENVIRONMENT)


@cache
def _sdk_build(release: str, *flags: str) -> Cost:
    """The SDK's own crates from nothing, with its dependencies built."""
    project = _project("ours")
    crate = _use_our_sdk(project, release, *flags)
    _build(project, "--package", "provgen-runtime")
    sdk = project / "sdks/rust" / workspace.name_and_version(release)[0]
    is_large = (sdk / "crates").exists()
    return _rebuild(project, sdk, "--package", crate, runs=1 if is_large else 3)


def _count_properties(release: str) -> int:
    """Each place where the schema declares one: inputs, outputs and state count apart."""
    package = json.loads(schema(release).read_text())
    items = [item for key in ("types", "resources", "functions") for item in package[key].values()]
    parts = [item.get(key) or {} for item in items for key in ("stateInputs", "inputs", "outputs")]
    keys = "properties", "inputProperties"
    return sum(len(owner.get(key) or {}) for owner in items + parts for key in keys)
