"""Deployments through the real engine. scripts/check-deploy runs these tests."""

import os
from pathlib import Path

import pytest
from bridges import install_bridges
from projects import BRIDGED, FETCH_TERRAFORM_SCHEMA, WORK, prepare
from testkit.commands import run
from testkit.files import ROOT, SHARED, TOOLS
from testkit.isolation import LOOPBACK, isolated_pulumi, mock_aws, serving


def pytest_addoption(parser):
    parser.addoption("--sweep", action="store_true", help="also run the slow tests of aws")


def pytest_runtest_setup(item):
    if item.get_closest_marker("sweep") and not item.config.getoption("--sweep"):
        pytest.skip("needs --sweep")


@pytest.fixture(scope="session", autouse=True)
def backend(tmp_path_factory):
    os.environ.update(isolated_pulumi(tmp_path_factory.mktemp("pulumi")))


@pytest.fixture(scope="session")
def bridges(backend, tmp_path_factory):
    """An environment in which the engine runs the release of the bridge that an SDK names."""
    home = Path(os.environ["PULUMI_HOME"])
    return {"PATH": install_bridges(home, tmp_path_factory.mktemp("bin"))}


@pytest.fixture(scope="session")
def folder():
    """The folder that holds examples/ssh-key, and the scenarios that share its SDKs."""
    generate = f"provgen gen providers/schema.json sdks --lang rust,python {BRIDGED}"
    prepare("examples/ssh-key", FETCH_TERRAFORM_SCHEMA, generate)
    prepare("tests/deploy/scenarios")
    return WORK


@pytest.fixture(scope="session")
def providers(backend):
    """The folder that holds examples/notes and the provider lab."""
    # Both are generated before either is built, so that cargo builds their runtime once.
    prepare("tests/provider/lab", "provgen gen")
    prepare(
        "examples/notes",
        "cp Cargo.lock rust",
        "mv Cargo.lock provider",
        "cd provider",
        "provgen gen",
    )
    return WORK


@pytest.fixture(scope="module")
def moto(tmp_path_factory):
    """An environment in which AWS is a mock on loopback, and no other host can be reached."""
    with mock_aws(tmp_path_factory.mktemp("moto") / "log") as env:
        # The proxy catches the few calls that ignore the endpoint, or put a prefix before its host.
        url = env["AWS_ENDPOINT_URL"]
        yield env | {"HTTP_PROXY": url, "HTTPS_PROXY": url, "NO_PROXY": LOOPBACK}


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """An environment in which Kubernetes is an API server on loopback, with no nodes."""
    run(ROOT / "scripts/install-pulumi", TOOLS, "kubernetes")

    state, programs = tmp_path_factory.mktemp("cluster"), TOOLS / "cluster/bin"
    config = state / "kubeconfig"
    kube_up = SHARED / "tools/kube-up"
    with serving(kube_up, programs, state, is_ready=config.exists, log=state / "log"):
        yield {"KUBECONFIG": str(config), "PATH": f"{os.environ['PATH']}:{programs}"}
