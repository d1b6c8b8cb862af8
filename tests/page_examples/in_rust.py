"""Compiles the Rust examples of an SDK, and runs them on mocks."""

import json
import re
import shutil
from pathlib import Path
from typing import Any

from testkit.commands import run
from testkit.files import ROOT, write_files

# The examples in one program. More would need too much memory to compile.
BATCH = 150
RUN = re.compile(r"let _ = \w+::provgen_runtime::run\(")


def run_all(examples: dict[str, str], given: Path, sdk: Path, runtime: Path) -> dict[str, Any]:
    """What each example sends, or its error. It raises if one does not compile."""
    crate, names = sdk.parents[1] / "examples", list(examples)
    programs = {}
    for start in range(0, len(names), BATCH):
        batch = names[start : start + BATCH]
        functions = [function(at, name, examples[name]) for at, name in enumerate(batch)]
        calls = "".join(f"    example_{at}();\n" for at in range(len(batch)))
        head = '#![allow(deprecated, unused)]\n#[path = "../mocked.rs"]\nmod mocked;\n'
        programs[f"{sdk.name}-{start}"] = f"{head}{''.join(functions)}\nfn main() {{\n{calls}}}\n"
    shutil.rmtree(crate, ignore_errors=True)
    write_files(crate, {f"src/bin/{name}.rs": text for name, text in programs.items()})
    write_files(crate, {"Cargo.toml": manifest(sdk, runtime)})
    shutil.copy(Path(__file__).with_name("mocked.rs"), crate / "src")
    shutil.copy(ROOT / "Cargo.lock", crate)
    run("cargo", "build", "--quiet", "--keep-going", cwd=crate)
    printed = (run("cargo", "run", "--quiet", "--bin", it, given, cwd=crate) for it in programs)
    return dict(json.loads(line) for result in printed for line in result.stdout.splitlines())


def function(number: int, name: str, example: str) -> str:
    """The example as rustdoc compiles it, but with mocks for the engine and for files."""
    code = re.sub(r"(?m)^# ", "", example).replace("std::fs::", "mocked::fs::")
    code = RUN.sub(f'mocked::run("{name}", ', code)
    return f"\n// {name}\nfn example_{number}() {{\n{code}}}\n"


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
