"""Runs Pulumi's conformance suite against the plugin. `scripts/check-conformance` starts it."""

import argparse
import fnmatch
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import engine
import grpc
import tomllib
from pulumi.runtime.proto.testing import language_pb2 as messages
from testkit.commands import ANY_STATUS, environment, run
from testkit.files import ROOT, emptied, write_files
from testkit.isolation import isolated_pulumi

HERE = Path(__file__).resolve().parent
SUITE = tomllib.loads((HERE / "suite.toml").read_text())


@contextmanager
def server(command: list[str], env: dict[str, str], log: Path) -> Iterator[str]:
    """Runs a program, and yields the first line that it prints, which says where it listens."""
    with (
        log.open("a") as errors,
        subprocess.Popen(
            command,
            env=environment(env),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
        ) as process,
    ):
        try:
            assert process.stdout
            yield process.stdout.readline().strip()
        finally:
            process.kill()


def call(channel: grpc.Channel, method: str, **fields: Any) -> Any:
    # The wheel has this service's messages, but its stub cannot be imported.
    request = getattr(messages, f"{method}Request")
    response = getattr(messages, f"{method}Response")
    path = f"/pulumirpc.testing.LanguageTest/{method}"
    stub = channel.unary_unary(path, request.SerializeToString, response.FromString)
    return stub(request(**fields), timeout=600)


def failure(channel: grpc.Channel, token: str, test: str, log: Path) -> str | None:
    """All that was said of a test that failed. The engine's diagnostics are in the log."""
    log.write_text("")
    try:
        result = call(channel, "RunLanguageTest", token=token, test=test)
    except grpc.RpcError as error:
        return f"{error.details()}\n{log.read_text()}"
    if result.success:
        return None
    return "\n".join([*result.messages, result.stdout, result.stderr, log.read_text()])


def choose(offered: list[str], options: argparse.Namespace) -> list[str]:
    tests: set[str] = set()
    for pattern in ["*"] if options.all else options.tests or SUITE["sample"]:
        matching = fnmatch.filter(offered, pattern)
        if not matching:
            sys.exit(f"no test matches {pattern}")
        tests.update(matching)
    if not options.online:
        for test in tests & set(SUITE["online"]):
            print(f"skip  {test} (it needs --online)")
            tests.remove(test)
    return sorted(tests)


def policy_packs(folder: Path) -> Path:
    """Makes a project of each source in policies/, as the template of a policy pack has it."""
    template = ROOT / "templates/policy"
    manifest = (template / "manifest.toml").read_text()
    emptied(folder)
    for source in (HERE / "policies").glob("*.rs"):
        files = {
            "PulumiPolicy.yaml": (template / "PulumiPolicy.yaml").read_text(),
            # The packs share a target folder, where cargo tells them apart by name.
            "Cargo.toml": manifest.replace('"policies"', f'"pack-{source.stem}"'),
            "src/main.rs": source.read_text(),
        }
        write_files(folder / source.stem, files)
    return folder


def providers(folder: Path, runtime: Path) -> Path:
    """Makes a project of each folder in providers/, as the template of a provider has it.

    The suite links each to its own copy of the `runtime`, so their generated crates use that too.
    """
    template = ROOT / "templates/provider"
    shutil.copytree(HERE / "providers", emptied(folder), dirs_exist_ok=True)
    for project in folder.iterdir():
        settings = (template / "provgen.toml").read_text()
        files = {
            "PulumiPlugin.yaml": "runtime: rust\n",
            "Cargo.toml": (template / "manifest.toml").read_text(),
            "provgen.toml": f"runtime = '{runtime}'\n{settings}",
        }
        for path, text in files.items():
            (project / path).write_text(text.replace("${PROJECT}", project.name))
    return folder


def run_suite(options: argparse.Namespace, root: Path) -> tuple[list[str], list[str]]:
    """The tests that passed, and those that did not end as suite.toml says."""
    for stale in ("snapshots", "home"):
        shutil.rmtree(root / stale, ignore_errors=True)
    log = root / "log"
    log.write_text("")
    env = isolated_pulumi(root) | {"PULUMI_ACCEPT": "1"}
    packed_runtime = root / "temporary/artifacts/provgen-runtime"
    passed, surprises = [], []
    with (
        server(["pulumi-test-language"], env, log) as suite,
        grpc.insecure_channel(suite, [("grpc.max_receive_message_length", -1)]) as channel,
        engine.with_true_version(channel) as address,
        server(["pulumi-language-rust", address], env, log) as port,
    ):
        tests = choose(call(channel, "GetLanguageTests").tests, options)
        token = call(
            channel,
            "PrepareLanguageTests",
            language_plugin_name="rust",
            language_plugin_target=f"127.0.0.1:{port}",
            snapshot_directory=str(root / "snapshots"),
            temporary_directory=str(root / "temporary"),
            core_sdk_directory=str(root / "out/rust/provgen-runtime"),
            providers_directory=str(providers(root / "providers", packed_runtime)),
            policy_pack_directory=str(policy_packs(root / "policies")),
        ).token
        for test in tests:
            start = time.monotonic()
            fault = failure(channel, token, test, log)
            symptom = SUITE["known-failures"].get(test)
            is_known = bool(fault and symptom and symptom in fault)
            verdict = "pass" if fault is None else "known" if is_known else "FAIL"
            print(f"{verdict:5} {test} ({time.monotonic() - start:.1f} s)", flush=True)
            if fault is None:
                passed.append(test)
            if fault is None and symptom:
                print("      it passes now: take it off the known failures in suite.toml")
                surprises.append(test)
            elif fault is not None and not is_known:
                print(fault if len(fault) < 16000 else f"{fault[:8000]}\n...\n{fault[-8000:]}")
                surprises.append(test)
    print(f"{len(passed)} of {len(tests)} passed; unexpected: {' '.join(surprises) or 'none'}")
    return passed, surprises


def are_tidy(tests: list[str], root: Path) -> bool:
    """Whether clippy and rustfmt have nothing to say of these tests' programs, built together."""
    workspace = emptied(root / "together")
    for test in tests:
        for number, manifest in enumerate((root / "snapshots/projects" / test).rglob("Cargo.toml")):
            member = workspace / f"{test}-{number}"
            shutil.copytree(manifest.parent / "src", member / "src")
            dependencies = manifest.read_text().partition("[dependencies]")[2]
            (member / "Cargo.toml").write_text(
                f'[package]\nname = "{member.name}"\nedition = "2024"\n[dependencies]'
                + dependencies.removesuffix("[workspace]\n")
            )
    members = '[workspace]\nmembers = ["*-*"]\nresolver = "3"\n'
    (workspace / "Cargo.toml").write_text(members)
    clippy = ["cargo", "clippy", "--quiet", "--keep-going", "--", "--deny=warnings"]
    rustfmt = ["rustfmt", "--check", "--edition=2024", *map(str, workspace.glob("*/src/main.rs"))]
    results = [
        run(*command, cwd=workspace, statuses=ANY_STATUS, merge_stderr=True)
        for command in (clippy, rustfmt)
    ]
    print("".join(result.stdout for result in results), end="")
    return not any(result.returncode for result in results)


def main() -> None:
    parser = argparse.ArgumentParser(prog="check-conformance", description=__doc__)
    parser.add_argument("--work", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--all", action="store_true", help="run every test, not just a sample")
    parser.add_argument("--online", action="store_true", help="allow tests that need the internet")
    parser.add_argument("tests", nargs="*", help="names of tests, or globs")
    options = parser.parse_args()

    root = options.work.resolve()
    passed, surprises = run_suite(options, root)
    is_tidy = not passed or are_tidy(passed, root)
    sys.exit(0 if is_tidy and not surprises else 1)


if __name__ == "__main__":
    main()
