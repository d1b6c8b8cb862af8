"""Type-checks the Python examples of an SDK, and runs them on mocks."""

import importlib
import logging
import sys
import warnings
from pathlib import Path
from typing import Any
from unittest import mock

import pulumi
from comparison import in_fork
from harness import Engine
from marks import unmarked
from replies import id_of
from testkit.commands import run
from testkit.files import emptied, write_files

from examples import forbid


def check_types(examples: dict[str, str], sdk: Path) -> None:
    """Raises unless strict mypy passes every example."""
    folder = emptied(sdk.parents[1] / "scripts")
    write_files(folder, {f"{name}.py": code for name, code in examples.items()})
    flags = ("--strict", "--follow-imports=silent", "--cache-dir", sdk.parents[2] / "mypy")
    run("mypy", *flags, ".", cwd=folder, env={"MYPYPATH": sdk})


def run_all(examples: dict[str, str], given: dict[str, Any], sdk: Path) -> dict[str, Any]:
    """What each example sends, or its error."""

    def run_each() -> dict[str, Any]:
        sys.path.insert(0, str(sdk))
        warnings.simplefilter("ignore")
        logging.disable()
        importlib.import_module(f"pulumi_{sdk.name}")
        replies, config = given["replies"], given["config"]
        return {
            name: in_fork(run_one, code, replies, config.get(name, {}))
            for name, code in examples.items()
        }

    return in_fork(run_each)


class Replying(Engine):
    def __init__(self, replies: dict[str, Any]) -> None:
        super().__init__()
        self.replies = replies

    def new_resource(self, args):
        return id_of(args.name), {**args.inputs, **self.replies.get(args.typ, {})}

    def call(self, args):
        return self.replies[args.token]


def run_one(code: str, replies: dict[str, Any], config: dict[str, str]) -> list[Any] | str:
    engine = Replying(replies)
    engine.loop.set_exception_handler(lambda *_: None)
    pulumi.runtime.set_all_config(config)
    sys.addaudithook(forbid)
    # Each file holds its own name.
    with (
        mock.patch.object(Path, "read_text", lambda path, *_: path.name),
        mock.patch.object(Path, "read_bytes", lambda path: path.name.encode()),
    ):
        try:
            exec(code, {"__name__": "example"})
            engine.settle()
        except Exception as error:
            return repr(error)[:300]
    return [facts(unmarked(request)) for request in engine.requests]


def facts(request: dict[str, Any]) -> dict[str, Any]:
    """A request in the terms of mocked.rs."""
    if "tok" in request:
        inputs = request.get("args", {})
        return {"token": request["tok"], "inputs": inputs, "provider": request.get("provider")}
    options = ("dependencies", "ignoreChanges", "protect", "deleteBeforeReplace")
    kept = ("name", "provider", "replacementTrigger", *options)
    inputs = request.get("object", {})
    return {"token": request["type"], "inputs": inputs} | {key: request.get(key) for key in kept}
