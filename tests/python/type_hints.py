"""Compares what `typing.get_type_hints` says of two SDKs."""

import importlib
import inspect
import pkgutil
import sys
import typing
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pulumi
from comparison import in_fork

# Published SDKs need these for the forward reference inside `pulumi.Input`.
SCOPE = {"Output": pulumi.Output, "T": pulumi.output.T}


def spell(hint: Any) -> str:
    """The same for equal hints, in whichever process."""
    origin, arguments = typing.get_origin(hint), list(map(spell, typing.get_args(hint)))
    if pulumi._types._is_union_type(hint):
        return " | ".join(sorted(arguments))
    return f"{origin}{arguments}" if origin else repr(hint)


def annotated(item: Any) -> Iterator[tuple[str, Any]]:
    if inspect.isfunction(item) or typing.is_typeddict(item):
        yield "", item
    elif inspect.isclass(item):
        for name, member in vars(item).items():
            if name.endswith("__key_warning"):
                continue
            if isinstance(member, property):
                yield f".{name}", member.fget
            elif name in ("__init__", "_internal_init") or isinstance(member, staticmethod):
                yield f".{name}", getattr(item, name)


def hints(package: str, folder: Path) -> dict[str, str]:
    sys.path.insert(0, str(folder))
    found = {}
    for info in pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}."):
        module = importlib.import_module(info.name)
        # Published SDKs run a subpackage only when it is first asked for something.
        if hasattr(module, "anything") or info.ispkg or "._utilities" in info.name:
            continue
        for name in getattr(module, "__all__", []):
            for suffix, item in annotated(getattr(module, name)):
                for key, hint in typing.get_type_hints(item, localns=SCOPE).items():
                    found[f"{info.name}.{name}{suffix}: {key}"] = spell(hint)
    return found


def compare(package: str, sdks: tuple[Path, Path]) -> tuple[int, list[str]]:
    """How many annotations the first SDK has, and how each differs in the second."""
    want, got = (in_fork(hints, package, sdk) for sdk in sdks)
    wrong = (key for key in want if want[key] != got.get(key))
    return len(want), [f"{key}\n  want {want[key]}\n  got  {got.get(key)}" for key in wrong]
