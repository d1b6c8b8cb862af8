"""Compares what stubtest does not: the keys of `TypedDict`s, and the keywords of resources.

Checks the packages in the folder on PYTHONPATH, and prints how many classes it compared.
"""

import ast
import importlib
import inspect
import os
import re
from pathlib import Path

import pulumi
from typing_extensions import is_typeddict

root, compared = Path(os.environ["PYTHONPATH"]), 0
for stub in root.rglob("*.pyi"):
    name = ".".join(stub.relative_to(root).with_suffix("").parts)
    name = re.sub(r"\._stubs\.inputs_\w+$", "._inputs", name)
    name, is_package = re.subn(r"(?<!\._stubs)\.(__init__|_stubs\.members_\w+)$", "", name)
    if not (is_package or name.endswith("._inputs")):
        continue
    module = importlib.import_module(name)
    for node in ast.parse(stub.read_bytes()).body:
        cls = getattr(module, node.name, None) if isinstance(node, ast.ClassDef) else None
        if is_typeddict(cls):
            keys = [it for it in node.body if isinstance(it, ast.AnnAssign)]
            stubbed = {ast.unparse(it.target): "NotRequired[" in ast.unparse(it) for it in keys}
            built = {key: key in cls.__optional_keys__ for key in cls.__annotations__}
        elif inspect.isclass(cls) and issubclass(cls, pulumi.Resource):
            first = next(it for it in node.body if getattr(it, "name", "") == "__init__").args
            stubbed = [it.arg for it in first.args + first.kwonlyargs][1:]
            built = list(inspect.signature(cls._internal_init).parameters)[1:-1]
        else:
            continue
        assert stubbed == built, (name, node.name, stubbed, built)
        compared += 1
print(compared)
