"""Makes hand-written files part of a package."""

import sys
from collections.abc import Sequence
from types import ModuleType


def add(name: str, *, exported: Sequence[str], others: Sequence[str]) -> None:
    """Only running a file shows its names, so `exported` load now, and `others` on first use."""
    package = sys.modules[name]
    index = package.__provgen_index__
    generated = {*index.homes, *index.modules, *others}
    index.modules.update(exported, others)
    for file in exported:
        module = index.child(file)
        for member in _public_names(module):
            if member not in generated:
                index.homes[member] = file
                vars(package)[member] = getattr(module, member)
    # One of those files may have listed the package's names before they were all there.
    vars(package).pop("__all__", None)


def _public_names(module: ModuleType) -> Sequence[str]:
    members = vars(module).items()
    names = [name for name, it in members if name[0] != "_" and not isinstance(it, ModuleType)]
    return getattr(module, "__all__", names)
