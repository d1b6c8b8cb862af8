"""`provgen add` and `update` with the real `pulumi` and `tofu`, on local plugins and a mirror."""

import functools
import json
import shutil
import sys
import tarfile
from pathlib import Path

import pytest
import tomllib
from check_sdks import PET, new
from testkit import commands
from testkit.files import SHARED

RANDOM = "registry.terraform.io/hashicorp/random"
LATEST_RANDOM = {"source": f"terraform:{RANDOM}", "version": "3.9.0", "bridge-version": "1.1.4"}
PLUGIN = """#!{python}
import sys
from pulumi.provider import Provider, main
main(Provider({version!r}, {schema!r}), sys.argv[1:])
"""


def plugin(folder, version, schema):
    """Writes a plugin that serves this schema."""
    file = folder / f"pulumi-resource-{schema['name']}"
    folder.mkdir(parents=True, exist_ok=True)
    file.write_text(
        PLUGIN.format(python=sys.executable, version=version, schema=json.dumps(schema))
    )
    file.chmod(0o755)
    return file


def install(project, version, schema):
    name = f"resource-{schema['name']}-v{version}"
    plugin(Path(project.env["PULUMI_HOME"], "plugins", name), version, schema)


def package(name, **inputs):
    return {"name": name, "resources": {f"{name}:index:Thing": {"inputProperties": inputs}}}


def recorded(project):
    return tomllib.loads((project.folder / "provgen.toml").read_text())["packages"]


@pytest.fixture
def mirror(project, tmp_path):
    """Makes a mirror the only source for tofu. What it gives adds a version of random to that."""
    settings, folder = tmp_path / "tofurc", tmp_path / "mirror"
    settings.write_text(
        f'provider_installation {{\n filesystem_mirror {{ path = "{folder}" }}\n}}\n'
    )
    project.env["TF_CLI_CONFIG_FILE"] = str(settings)
    tools = Path(shutil.which("terraform-provider-random")).parents[1]
    (release,) = (tools / "conda/plugins" / RANDOM).iterdir()
    return lambda version: shutil.copytree(release, folder / RANDOM / version)


def test_a_plugin_is_added_with_what_it_refers_to_and_updated(project):
    base = {"$ref": "/basement/v1.0.0/schema.json#/resources/basement:index:Thing"}
    install(project, "1.0.0", package("basement"))
    install(project, "1.0.0", package("attic", size={"type": "integer"}, base=base))
    assert "warning" not in project.run("provgen", "add", "attic")
    assert recorded(project) == {
        "attic": {"source": "attic", "version": "1.0.0"},
        "basement": {"source": "basement", "version": "1.0.0", "indirect": True},
    }

    install(project, "2.0.0", package("attic", base=base))
    said = project.run("provgen", "update")
    assert said.index("1.0.0 → 2.0.0") < said.index("inputs.size") < said.index("Generated")
    project.run("provgen", "gen", "--check")
    assert "cannot get the schema of `cellar`" in project.run(
        "provgen", "add", "cellar", fails=True
    )


def test_a_pin_of_the_project_never_stands_in_for_the_version_asked_for(project):
    for version in ("1.0.0", "1.1.0"):
        install(project, version, package("attic"))
    project.write({"Pulumi.yaml": "name: pinned\nruntime: yaml\npackages:\n  attic: attic@1.0.0\n"})
    said = project.run("provgen", "add", "attic@1.1.0", fails=True)
    assert "1.1.0 was asked for" in said and "`packages` pins `attic`" in said
    assert not (project.folder / "provgen.toml").exists()


def test_runs_at_once_all_take_effect(project):
    names = ["attic", "basement", "cellar"]
    for name in names:
        install(project, "1.0.0", package(name))
    for run in [project.start("provgen", "add", name) for name in names]:
        said, _ = run.communicate()
        assert run.returncode == 0, said
    assert sorted(recorded(project)) == names
    project.run("provgen", "gen", "--check")


def test_a_parameterized_plugin_is_added_and_updated(project, random_provider):
    project.run("provgen", "add", *random_provider)
    assert recorded(project)["random"]["parameters"] == random_provider[1:]
    assert "No changes" in project.run("provgen", "update", "random")


def test_a_terraform_provider_is_added_and_updated(project, mirror):
    add = functools.partial(project.run, "provgen", "add", f"terraform:{RANDOM}")
    mirror("3.8.0")
    assert "`tofu` ended with" in add("--version=3.9.0", fails=True)
    assert list(project.folder.iterdir()) == []
    add()
    mirror("3.9.0")
    assert "random 3.8.0 → 3.9.0" in project.run("provgen", "update")
    assert recorded(project) == {"random": LATEST_RANDOM}
    project.run("provgen", "gen", "--check")


def test_a_terraform_provider_gets_its_pages_with_no_flag(project, mirror, tmp_path):
    mirror("3.9.0")
    repository = tmp_path / "github/hashicorp/terraform-provider-random"
    with tarfile.open(SHARED / "corpus/terraform-docs/random-3.9.0.tar.xz") as pages:
        pages.extractall(repository, filter="data")
    author = "-c user.name=test -c user.email=test@example.com"
    for step in ["init", "add .", f"{author} commit --message=Pages", "tag v3.9.0"]:
        commands.run("git", *step.split(), cwd=repository)
    project.env |= commands.github_in(tmp_path / "github")
    assert "no pages" not in project.run("provgen", "add", f"terraform:{RANDOM}")
    source = project.folder / "sdks/rust/random/src/password.rs"
    assert "pulumi import random:index/password:Password" in source.read_text()
    shutil.rmtree(repository)
    project.run("provgen", "gen", "--check")


def test_tofu_keeps_the_registry_of_a_source_that_names_none(project, mirror, tmp_path):
    mirror("3.8.0")
    project.run("provgen", "add", f"terraform:{RANDOM}")
    settings = project.folder / "provgen.toml"
    settings.write_text(settings.read_text().replace("registry.terraform.io/", ""))
    hashicorp = mirror("3.9.0").parents[2]
    shutil.copytree(hashicorp, hashicorp.with_name("registry.opentofu.org"))
    assert "No changes" in project.run("provgen", "update")
    assert recorded(project) == {"random": LATEST_RANDOM}

    settings.write_text(settings.read_text().replace("terraform.io", "opentofu.org"))
    said = project.run("provgen", "update")
    assert "Breaking changes" in said and "[provider-changed]" in said


def test_a_terraform_provider_with_only_prereleases_holds_up_no_other(project, mirror):
    mirror("4.0.0-rc1")
    install(project, "1.0.0", package("attic"))
    project.run("provgen", "add", f"terraform:{RANDOM}", "--version=4.0.0-rc1")
    project.run("provgen", "add", "attic")
    install(project, "1.1.0", package("attic"))
    assert "could not look for a newer `random`" in project.run("provgen", "update")
    versions = {name: table["version"] for name, table in recorded(project).items()}
    assert versions == {"random": "4.0.0-rc1", "attic": "1.1.0"}


def test_of_the_arguments_for_the_users_own_init_only_a_plugin_folder_applies(project, mirror):
    mirror("3.8.0")
    project.run("provgen", "add", f"terraform:{RANDOM}")
    mirror("3.9.0").parents[3].rename(project.folder / "our plugins")
    project.env["TF_CLI_ARGS_init"] = "-lockfile=readonly -plugin-dir 'our plugins'"
    project.env["TF_CLI_ARGS_providers_schema"] = "-var-file=absent"
    assert "random 3.8.0 → 3.9.0" in project.run("provgen", "update")


def test_add_is_all_that_a_new_project_needs_to_deploy(project, mirror, random_provider):
    mirror("3.9.0")
    new(project, "pets")
    offline = [f"--provider-binary={random_provider[1]}", "--bridge-version=0.0.0-dev"]
    project.run("provgen", "add", f"terraform:{RANDOM}", *offline)
    project.write({"src/main.rs": PET})
    project.pulumi("up", "--yes", "--skip-preview")
    assert project.json("stack", "output", "--json")["name"].startswith("dear-")
