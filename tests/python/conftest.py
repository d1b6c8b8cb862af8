import importlib
import itertools
import sys

import pytest
from harness import CASES, GENERATED, Engine, generate
from pulumi.runtime import config, rpc

sys.dont_write_bytecode = True


@pytest.fixture
def engine():
    engine = Engine()
    config.set_all_config({})
    yield engine
    engine.settle()
    engine.loop.close()


@pytest.fixture
def load(engine, monkeypatch):
    """Imports the package in an SDK's folder afresh, and forgets it after the test."""
    packages = set()

    def forget():
        for name in [name for name in sys.modules if name.partition(".")[0] in packages]:
            del sys.modules[name]
        rpc._RESOURCE_MODULES.clear()
        rpc._RESOURCE_PACKAGES.clear()

    def load(folder):
        name = next(folder.glob("*/py.typed")).parent.name
        if name in packages:
            engine.settle()
            forget()
        packages.add(name)
        monkeypatch.syspath_prepend(folder)
        return importlib.import_module(name)

    yield load
    engine.settle()
    forget()


@pytest.fixture
def sdk(load, tmp_path):
    """Generates and imports the SDK of a schema."""
    runs = itertools.count()
    return lambda schema, *flags: load(generate(schema, tmp_path / str(next(runs)), *flags))


@pytest.fixture
def case(request, sdk):
    """Generates and imports the SDK of the case that the test is named after."""
    name = request.node.originalname.removeprefix("test_").replace("_", "-")
    return lambda *flags: sdk(CASES / name / "schema.json", *flags)


@pytest.fixture
def acme(case):
    return case()


@pytest.fixture
def generated(load):
    """Imports one of the checked-in SDKs."""
    return lambda name: load(next(folder for folder in GENERATED if folder.name == name))


@pytest.fixture
def showcase(generated):
    generated("scaleway")
    return generated("showcase")
