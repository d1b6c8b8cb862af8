"""Compiles the Rust examples of an SDK, and runs them on mocks."""

import json
import re
import shutil
from pathlib import Path
from typing import Any

from testkit.commands import UnexpectedStatus, run
from testkit.files import ROOT, emptied, write_files

# The examples in one program. They share the SDK's generic code, but more need too much memory.
BATCH = 400
FAULT = re.compile(r"^src/(\w+)\.rs:(\d+:\d+: error.*)", re.MULTILINE)
RUN = re.compile(r"let _ = \w+::provgen_runtime::run\(")


def run_all(examples: dict[str, str], given: Path, sdk: Path, runtime: Path) -> dict[str, Any]:
    """What each example sends, or its error. It raises if the SDK does not compile."""
    crate, names = emptied(sdk.parents[1] / "examples"), list(examples)
    write_files(crate, {f"src/{name}.rs": module(name, code) for name, code in examples.items()})
    write_files(crate, {"Cargo.toml": manifest(sdk, runtime)})
    shutil.copy(Path(__file__).with_name("mocked.rs"), crate / "src")
    shutil.copy(ROOT / "Cargo.lock", crate)
    outcomes = {}
    for start in range(0, len(names), BATCH):
        outcomes |= run_batch(names[start : start + BATCH], given, crate)
    return outcomes


def run_batch(names: list[str], given: Path, crate: Path) -> dict[str, Any]:
    """Runs these examples in one program. Those that do not compile cost only themselves."""
    modules = "".join(f"mod {name};\n" for name in ["mocked", *names])
    calls = "".join(f"    {name}::example();\n" for name in names)
    head = "#![allow(deprecated, non_snake_case, unused)]\n"
    write_files(crate, {"src/main.rs": f"{head}{modules}\nfn main() {{\n{calls}}}\n"})
    try:
        printed = run("cargo", "run", "--quiet", "--message-format=short", given, cwd=crate).stdout
    except UnexpectedStatus as error:
        faults = {name: fault for name, fault in FAULT.findall(error.stderr) if name in names}
        if not faults:
            raise
        return faults | run_batch([name for name in names if name not in faults], given, crate)
    return dict(map(json.loads, printed.splitlines()))


def module(name: str, example: str) -> str:
    """The example as rustdoc compiles it, but with mocks for the engine and for files."""
    code = re.sub(r"(?m)^# ", "", example).replace("std::fs::", "crate::mocked::fs::")
    code = RUN.sub(f'crate::mocked::run("{name}", ', code)
    return f"pub fn example() {{\n{code}}}\n"


def manifest(sdk: Path, runtime: Path) -> str:
    """It has the crates that the SDK's own manifest gives to its examples, and no others."""
    own = re.search(r"^\[dev-dependencies\]\n((?:.+\n)*)", (sdk / "Cargo.toml").read_text(), re.M)
    return f"""[workspace]

[package]
name = "examples-of-{sdk.name}"
edition = "2024"

[dependencies]
provgen-runtime = {{ path = {json.dumps(str(runtime))} }}
pulumi-{sdk.name} = {{ path = {json.dumps(str(sdk))} }}
{own[1] if own else ""}"""
