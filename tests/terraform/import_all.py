"""Imports each module of an SDK and each name at its root, which it loads only on first use.

usage: import_all.py PACKAGE
"""

import importlib
import pkgutil
import sys


def main(name: str) -> None:
    package = importlib.import_module(name)
    modules = [found.name for found in pkgutil.walk_packages(package.__path__, f"{name}.")]
    for module in modules:
        importlib.import_module(module)
    names = [attribute for attribute in dir(package) if not attribute.startswith("_")]
    for attribute in names:
        getattr(package, attribute)
    if "Provider" not in names:
        sys.exit(f"{name} has no Provider")
    print(f"{name}: {len(modules)} modules import")


if __name__ == "__main__":
    main(sys.argv[1])
