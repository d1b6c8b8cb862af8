"""Importing and type-checking Python SDKs, against the published wheels."""

import os
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import workspace
from measure import Row, measure
from workspace import ALICLOUD, AWS, CLOUDFLARE, SCALEWAY, WORK, emptied, generate, run

WHEEL = "the published wheel"
# Prints the seconds that a statement takes once `pulumi` is loaded.
TIMER = """
import sys, time, pulumi
start = time.perf_counter()
exec(sys.argv[1])
print(time.perf_counter() - start)
"""
PROGRAM = """
import pulumi
import {package} as cloud

first = cloud.{resource}("first", {argument}="a")
second = cloud.{resource}(
    "second",
    {argument}=first.id,
    opts=pulumi.ResourceOptions(protect=True),
)
pulumi.export("second", second.id)
"""


@dataclass(frozen=True)
class Provider:
    release: str
    package: str
    resource: str
    # A string input, for the providers that are type-checked.
    argument: str | None = None


PROVIDERS = (
    Provider(SCALEWAY, "pulumiverse_scaleway", "KubernetesNodePool"),
    Provider(ALICLOUD, "pulumi_alicloud", "vpc.Network", "vpc_name"),
    Provider(CLOUDFLARE, "pulumi_cloudflare", "DnsRecord"),
    Provider(AWS, "pulumi_aws", "s3.Bucket", "bucket"),
)


def rows() -> Iterator[Row]:
    bare = _mypy_seconds("import pulumi\n", emptied(WORK / "site/none"), runs=3)
    for provider in PROVIDERS:
        name, version = workspace.name_and_version(provider.release)
        theirs = _install(f"wheel-{name}", f"{provider.package}=={version}")
        ours = _install_ours(provider)
        touch = f"import {provider.package} as cloud; cloud.{provider.resource}"
        times = _import_seconds(touch, ours), _import_seconds(touch, theirs)
        yield Row(f"Import one resource, {name}", "s", *times, WHEEL, 1 / 5)
        if provider.argument is None:
            continue
        program = PROGRAM.format(**vars(provider))
        peer = _mypy_seconds(program, theirs, runs=1) - bare
        yield Row(f"mypy, {name}", "s", _mypy_seconds(program, ours) - bare, peer, WHEEL, 1 / 3)
        only = _install_ours(provider, "--only", provider.resource)
        work = f"mypy, {name} with `--only`"
        yield Row(work, "s", _mypy_seconds(program, only, runs=3) - bare, peer, WHEEL, 1 / 20)


def _install_ours(provider: Provider, *flags: str) -> Path:
    name, out = workspace.name_and_version(provider.release)[0], emptied(WORK / "out")
    run(*generate(provider.release, out, "--lang", "python", *flags))
    return _install("ours", out / "python" / name)


def _install(label: str, requirement: str | Path) -> Path:
    site = emptied(WORK / "site" / label)
    quiet = "--quiet", "--disable-pip-version-check", "--root-user-action=ignore"
    pip = sys.executable, "-m", "pip", "install", *quiet
    run(*pip, "--no-deps", "--no-compile", "--target", site, requirement)
    return site


def _import_seconds(statement: str, site: Path) -> float:
    """The best of several runs, so with bytecode cached."""
    return min(float(run(sys.executable, "-c", TIMER, statement, cwd=site)) for _ in range(6))


def _mypy_seconds(program: str, site: Path, runs: int = 2) -> float:
    project = WORK / "mypy"

    def start_cold() -> None:
        (emptied(project) / "program.py").write_text(program)

    command = sys.executable, "-m", "mypy", "--config-file=", "program.py"
    env = {**os.environ, "PYTHONPATH": str(site)}
    return measure(*command, runs=runs, before=start_cold, cwd=project, env=env).seconds
