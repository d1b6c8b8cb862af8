"""Runs Pulumi's conformance suite against the plugin. `scripts/check-conformance` starts it."""

import argparse
import fnmatch
import json
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import grpc
import tomllib
from pulumi.runtime.proto.testing import language_pb2 as messages

HERE = Path(__file__).resolve().parent
SUITE = tomllib.loads((HERE / "suite.toml").read_text())


class Workspace:
    """The scratch folder, where each program is given a Pulumi.yaml and a Cargo.toml."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.runtime = root / "out/rust/provgen-runtime"
        self.temporary = root / "temporary"
        # Where the suite has the plugin pack the runtime and each SDK.
        self.artifacts = self.temporary / "artifacts"
        for stale in ("programs", "snapshots", "home"):
            shutil.rmtree(root / stale, ignore_errors=True)

    def projects(self, test: str) -> list[str]:
        """Makes a project for each run of a test."""
        folder = HERE / "programs"
        single = folder / f"{test}.rs"
        sources = [single] if single.exists() else sorted((folder / test).glob("*.rs"))
        projects = []
        for source in sources:
            project = self.root / "programs" / test / source.stem
            main = SUITE["main"].get(test, ".")
            package = project / main
            sdks = SUITE["run-sdks"].get(f"{test}/{source.stem}", SUITE["sdks"][test])
            (package / "src").mkdir(parents=True)
            (project / "Pulumi.yaml").write_text(f"name: {test}\nruntime: rust\nmain: {main}\n")
            (package / "Cargo.toml").write_text(self.manifest(sdks))
            shutil.copy(source, package / "src/main.rs")
            shutil.copy(HERE.parents[1] / "Cargo.lock", package)
            projects.append(str(project))
        return projects * int(SUITE["runs"].get(test, 1))

    def manifest(self, sdks: list[str]) -> str:
        paths = {"provgen-runtime": self.runtime.name}
        for sdk in sdks:
            name = re.split(r"-\d+\.", sdk)[0]
            paths[SUITE["crates"].get(name, f"pulumi-{name.lower()}")] = sdk
        dependencies = "".join(
            f"{name} = {{ path = {json.dumps(str(self.artifacts / folder))} }}\n"
            for name, folder in paths.items()
        )
        return (HERE / "program.toml").read_text() + dependencies


@contextmanager
def server(command: list[str], env: dict[str, str], log: Path) -> Iterator[str]:
    """Runs a program, and yields the first line that it prints, which says where it listens."""
    with (
        log.open("a") as errors,
        subprocess.Popen(
            command,
            env=os.environ | env,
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


def run(tests: list[str], workspace: Workspace) -> bool:
    """Whether every test ended as suite.toml says."""
    log = workspace.root / "log"
    log.write_text("")
    env = {
        "PULUMI_ACCEPT": "1",
        "PULUMI_HOME": str(workspace.root / "home"),
        "PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION": "true",
    }
    passed, surprises = 0, []
    with (
        server(["pulumi-test-language"], env, log) as suite,
        server(["pulumi-language-rust", suite], env, log) as port,
        grpc.insecure_channel(suite, [("grpc.max_receive_message_length", -1)]) as channel,
    ):
        offered = {it for it in call(channel, "GetLanguageTests").tests if it.startswith("l2-")}
        if differing := offered ^ set(SUITE["sdks"]):
            sys.exit(f"the suite and suite.toml differ in {sorted(differing)}")
        token = call(
            channel,
            "PrepareLanguageTests",
            language_plugin_name="rust",
            language_plugin_target=f"127.0.0.1:{port}",
            snapshot_directory=str(workspace.root / "snapshots"),
            temporary_directory=str(workspace.temporary),
            core_sdk_directory=str(workspace.runtime),
            program_overrides={test: {"paths": workspace.projects(test)} for test in tests},
        ).token
        for test in tests:
            start = time.monotonic()
            fault = failure(channel, token, test, log)
            symptom = SUITE["known-failures"].get(test)
            passed += fault is None
            is_known = bool(fault and symptom and symptom in fault)
            verdict = "pass" if fault is None else "known" if is_known else "FAIL"
            print(f"{verdict:5} {test} ({time.monotonic() - start:.1f} s)", flush=True)
            if fault is None and symptom:
                print("      it passes now: take it off the known failures in suite.toml")
                surprises.append(test)
            elif fault is not None and not is_known:
                print(fault if len(fault) < 16000 else f"{fault[:8000]}\n...\n{fault[-8000:]}")
                surprises.append(test)
    print(f"{passed} of {len(tests)} passed; unexpected: {' '.join(surprises) or 'none'}")
    return not surprises


def main() -> None:
    parser = argparse.ArgumentParser(prog="check-conformance", description=__doc__)
    parser.add_argument("--work", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--all", action="store_true", help="run every test, not just a sample")
    parser.add_argument("--online", action="store_true", help="allow tests that need the internet")
    parser.add_argument("tests", nargs="*", help="names of tests, or globs")
    options = parser.parse_args()

    tests: set[str] = set()
    for pattern in ["*"] if options.all else options.tests or SUITE["sample"]:
        matching = fnmatch.filter(SUITE["sdks"], pattern)
        if not matching:
            parser.error(f"no test matches {pattern}")
        tests.update(matching)
    if not options.online:
        for test in tests & set(SUITE["online"]):
            print(f"skip  {test} (it needs --online)")
            tests.remove(test)
    sys.exit(0 if tests and run(sorted(tests), Workspace(options.work.resolve())) else 1)


if __name__ == "__main__":
    main()
