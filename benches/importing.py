"""Importing and type-checking Python SDKs, against the published wheels."""

import resource
import shutil
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import workspace
from measure import Row
from testkit.commands import Variables, pip_install, run
from testkit.files import emptied
from workspace import ALICLOUD, AWS, CLOUDFLARE, SCALEWAY, WORK, generate

WHEEL = "the published wheel"
# Runs of mypy differ by about this many seconds, so a smaller cost cannot be seen.
NOISE = 0.2
# Prints the CPU seconds that a statement takes once `pulumi` is loaded.
TIMER = """
import sys, time, pulumi
sys.dont_write_bytecode = False
start = time.process_time()
exec(sys.argv[1])
print(time.process_time() - start)
"""
MYPY = sys.executable, "-m", "mypy", "--config-file="
# The checkers that read only what a program leads to, each with its number of runs.
LAZY_CHECKERS = {
    "pyright": (("pyright", "--pythonpath", sys.executable), 5),
    "ty": (("ty", "check", "--python", sys.executable), 20),
}
BARE = "import pulumi\n"
WITHOUT_SDK = """
import pulumi

first = pulumi.CustomResource("a:b:C", "first", {"name": "a"})
second = pulumi.CustomResource(
    "a:b:C",
    "second",
    {"name": first.id},
    opts=pulumi.ResourceOptions(protect=True),
)
pulumi.export("second", second.id)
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
    for provider in PROVIDERS:
        name, version = workspace.name_and_version(provider.release)
        theirs = _install(f"wheel-{name}", f"{provider.package}=={version}")
        ours = _install_ours(provider)
        touch = f"import {provider.package} as cloud; cloud.{provider.resource}"
        times = _import_seconds(touch, ours), _import_seconds(touch, theirs)
        yield Row(f"Import one resource, {name}", "s CPU", *times, WHEEL, 1 / 5)
        if provider.argument:
            yield from _lazy_rows(name, provider, ours, theirs)
            yield from _mypy_rows(name, provider, ours, theirs)


def _mypy_rows(name: str, provider: Provider, ours: Path, theirs: Path) -> Iterator[Row]:
    work, program = f"mypy, {name}", PROGRAM.format(**vars(provider))
    bare = _cold_seconds(MYPY, BARE, ours, runs=3)

    def above_bare(site: Path, runs: int) -> float:
        return max(_cold_seconds(MYPY, program, site, runs) - bare, NOISE)

    peer = above_bare(theirs, runs=1)
    yield Row(work, "s CPU", above_bare(ours, runs=2), peer, WHEEL, 1 / 8)
    only = _install_ours(provider, "--only", provider.resource)
    yield Row(f"{work} with `--only`", "s CPU", above_bare(only, runs=3), peer, WHEEL, 1 / 20)
    source = emptied(WORK / "used") / "program.py"
    source.write_text(program)
    used = above_bare(_install_ours(provider, "--used-by", str(source)), runs=3)
    yield Row(f"{work} with `--used-by`", "s CPU", used, peer, WHEEL, 1 / 50)


def _lazy_rows(name: str, provider: Provider, ours: Path, theirs: Path) -> Iterator[Row]:
    """The second row of each checker is the least that any SDK could cost."""
    program = PROGRAM.format(**vars(provider))
    cases = (BARE, ours), (program, ours), (WITHOUT_SDK, ours), (program, theirs)
    for checker, (command, runs) in LAZY_CHECKERS.items():
        # The cases take turns, since these differences are small against a machine's drift.
        rounds = [[_cold_seconds(command, *case) for case in cases] for _ in range(runs)]
        bare, whole, floor, peer = map(min, zip(*rounds, strict=True))
        for work, seconds in (name, whole), (f"{name}'s program with no SDK", floor):
            yield Row(f"{checker}, {work}", "s CPU", seconds - bare, peer - bare, WHEEL, 1 / 5)


def _install_ours(provider: Provider, *flags: str) -> Path:
    name, out = workspace.name_and_version(provider.release)[0], emptied(WORK / "out")
    run(*generate(provider.release, out, "--lang", "python", *flags))
    return _install("ours", out / "python" / name)


def _install(label: str, requirement: str | Path) -> Path:
    site = WORK / "site" / label
    shutil.rmtree(site, ignore_errors=True)
    return pip_install(site, "--no-deps", requirement)


def _import_seconds(statement: str, site: Path) -> float:
    """The best of several runs, so with bytecode cached."""
    command = sys.executable, "-c", TIMER, statement
    return min(float(run(*command, cwd=site).stdout) for _ in range(6))


def _cold_seconds(checker: tuple[str, ...], program: str, site: Path, runs: int = 1) -> float:
    """The least CPU time of a check with no cache. GNU time is too coarse for ty."""

    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    def once() -> float:
        project = emptied(WORK / "checked")
        (project / "program.py").write_text(program)
        env: Variables = {"PYTHONPATH": site, "PYRIGHT_PYTHON_IGNORE_WARNINGS": "1"}
        start = spent()
        run(*checker, "program.py", cwd=project, env=env)
        return spent() - start

    return min(once() for _ in range(runs))
