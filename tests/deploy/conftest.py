"""Deployments through the real engine. scripts/check-deploy runs these tests."""

import contextlib
import os
import socket
import subprocess
from pathlib import Path

import pytest
from projects import BRIDGED, FETCH_TERRAFORM_SCHEMA, ROOT, TOOLS, WORK, prepare
from stack import wait_until

SHARED = Path(os.environ.get("PROVGEN_SHARED", ROOT.parent / "shared")).resolve()


def pytest_addoption(parser):
    parser.addoption("--sweep", action="store_true", help="also call aws's data sources")


@pytest.fixture(scope="session", autouse=True)
def backend(tmp_path_factory):
    state = tmp_path_factory.mktemp("pulumi")
    os.environ.update(
        PULUMI_HOME=str(state / "home"),
        PULUMI_BACKEND_URL=state.as_uri(),
        PULUMI_CONFIG_PASSPHRASE="test",
        PULUMI_SKIP_UPDATE_CHECK="true",
        PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION="true",
    )


@pytest.fixture(scope="session")
def folder():
    """It holds examples/ssh-key, and the scenarios that share its SDKs."""
    generate = f"provgen gen providers/schema.json sdks --lang rust,python {BRIDGED}"
    prepare("examples/ssh-key", FETCH_TERRAFORM_SCHEMA, generate)
    prepare("tests/deploy/scenarios")
    return WORK


@contextlib.contextmanager
def serving(command, is_ready, log):
    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output) as server:
        try:
            wait_until(lambda: is_ready() or server.poll() is not None)
            assert server.poll() is None, log.read_text()
            yield
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def moto(tmp_path_factory):
    """An environment in which AWS is a mock on loopback, and no other host can be reached."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        host, port = free.getsockname()

    def is_listening():
        with socket.socket() as client:
            return client.connect_ex((host, port)) == 0

    url = f"http://{host}:{port}"
    log = tmp_path_factory.mktemp("moto") / "log"
    with serving(["moto_server", "-H", host, "-p", str(port)], is_listening, log):
        yield {name: it for name, it in os.environ.items() if not name.startswith("AWS_")} | {
            "AWS_ENDPOINT_URL": url,
            "AWS_REGION": "us-east-1",
            "AWS_ACCESS_KEY_ID": "test",
            "AWS_SECRET_ACCESS_KEY": "test",
            "AWS_CONFIG_FILE": os.devnull,
            "AWS_EC2_METADATA_DISABLED": "true",
            # For the few calls that ignore the endpoint, or put a prefix before its host.
            "HTTP_PROXY": url,
            "HTTPS_PROXY": url,
            "NO_PROXY": host,
        }


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """An environment in which Kubernetes is an API server on loopback, with no nodes."""
    subprocess.run([ROOT / "scripts/install-pulumi", TOOLS, "kubernetes"], check=True)

    state, programs = tmp_path_factory.mktemp("cluster"), TOOLS / "cluster/bin"
    config = state / "kubeconfig"
    with serving([SHARED / "tools/kube-up", programs, state], config.exists, state / "log"):
        yield os.environ | {"KUBECONFIG": str(config), "PATH": f"{os.environ['PATH']}:{programs}"}
