"""Providers that the plugin runs from source. tests/deploy has the lives of their stacks."""

import re
from pathlib import Path

import pytest
from manual import follow
from testkit.files import ROOT, TOOLS

BRIDGE = "pulumi-resource-terraform-provider"


@pytest.fixture
def installed_bridge(project):
    """`pulumi package add` would download a bridge that is only on PATH."""
    source = (ROOT / "generator/frontend/bridge.rs").read_text()
    (version,) = re.findall(r'const RECOMMENDED_RELEASE: &str = "(.*)"', source)
    folder = Path(project.env["PULUMI_HOME"], f"plugins/resource-terraform-provider-v{version}")
    folder.mkdir(parents=True)
    (folder / BRIDGE).symlink_to(TOOLS / "bin" / BRIDGE)


@pytest.mark.sweep
def test_the_guide_goes_as_it_says(project, installed_providers, installed_bridge):
    follow(project, "docs/guides/providers.md")


def test_a_fault_in_the_schema_fails_the_build(project):
    template = project.run("pulumi-language-rust", "--template", "provider").strip()
    project.pulumi("package", "new", template, "--name", "mine", "--yes", "--generate-only")
    schema = project.folder / "schemas/schema.yml"
    schema.write_text(schema.read_text().replace("type: string", "type: text"))
    shown = project.pulumi("package", "get-schema", project.folder, fails=True)
    assert "schemas/schema.yml:8" in shown
    assert "provgen could not generate the provider's crates" in shown
