"""Converted and imported programs must preview with no changes, against a stack that is there."""

import json
from pathlib import Path

import pytest
from conftest import Project
from registry import PLUGIN
from testkit.files import write_files

PROGRAMS = Path(__file__).parent.parent / "convert/programs"

# Each value ends up in a property, where any difference would be a change.
YAML = """
name: kennel
runtime: yaml
config:
  words: { type: integer, default: 2 }
  owner: { type: string }
  token: { type: string, secret: true }
variables:
  colours: [red, green, blue]
resources:
  # Its name goes into all the others.
  rex:
    type: random:Pet
    properties:
      length: ${words}
      prefix: ${owner}
    options:
      protect: true
  order:
    type: random:Shuffle
    name: the order
    properties:
      inputs: ${colours}
      seed: ${rex.id}
    options:
      parent: ${rex}
  tag:
    type: random:Pet
    properties:
      keepers:
        stack: ${pulumi.project}/${pulumi.stack}
        first: ${order.results[0]}
        all: { fn::join: ["+", "${order.results}"] }
        policy: { fn::toJSON: { z: "${rex.id}", a: [1, 2.5, "<&>", true] } }
        encoded: { fn::toBase64: "${rex.id}" }
        word: { fn::select: [1, { fn::split: ["-", "${rex.id}"] }] }
        note: { fn::readFile: note.txt }
        token: ${token}
    options:
      dependsOn: ["${order}"]
outputs:
  name: ${rex.id}
  hidden: { fn::secret: "${order.results}" }
"""

PROJECT = """
name: named-unlike-its-folder
runtime: yaml
stackConfigDir: stacks
config:
  note: { type: string }
  owner: ${not a reference}
"""

MAIN = """
name: only-the-projects-name-counts
resources:
  rex:
    type: random:Pet
    properties:
      keepers:
        owner: ${owner}
        note: { fn::readFile: "${note}" }
outputs:
  project: ${pulumi.project}
"""

PCL = """
config "owner" "string" {}

resource "pet" "random:index:Pet" {
  options { range = 2 }
  prefix = "${owner}${range.value}"
}

output "prefixes" {
  value = pet[*].prefix
}
"""


@pytest.fixture
def schema(project, random_provider):
    file = project.folder.parent / "random.json"
    file.write_text(project.pulumi("package", "get-schema", *random_provider))
    return str(file)


def deploy_yaml(project, random_provider, text, *settings):
    project.write({"Pulumi.yaml": text, "note.txt": 'a "note"\n'})
    # This ends in an error, after it has written the file in sdks/ that the YAML runtime needs.
    project.pulumi("package", "add", *random_provider, fails=True)
    project.pulumi("stack", "init", "dev")
    for setting in settings:
        project.pulumi("config", "set", *setting)
    project.pulumi("up", "--yes", "--skip-preview")


def deploy_kennel(project, random_provider):
    deploy_yaml(project, random_provider, YAML, ["owner", "ann"], ["--secret", "token", "hush"])


def assert_same_stack(source, folder):
    """A new output is no change to a preview, so they are compared after an update."""
    outputs = ("stack", "output", "--json", "--show-secrets", "--stack", "dev")
    before, converted = source.json(*outputs), Project(folder, source.env)
    converted.pulumi("preview", "--expect-no-changes", "--stack", "dev")
    converted.pulumi("up", "--yes", "--skip-preview", "--expect-no-changes", "--stack", "dev")
    assert converted.json(*outputs) == before
    converted.run("cargo", "fmt", "--check")


def test_provgen_converts_what_the_yaml_runtime_deployed(project, random_provider, schema):
    deploy_kennel(project, random_provider)
    project.run("provgen", "convert", ".", "../rust", "--schemas", schema)
    assert_same_stack(project, project.folder.parent / "rust")


def test_pulumi_converts_what_the_yaml_runtime_deployed(project, random_provider):
    deploy_kennel(project, random_provider)
    project.pulumi("convert", "--from", "yaml", "--language", "rust")
    assert_same_stack(project, project.folder)


def test_pulumi_converts_a_whole_project_into_another_folder(project, random_provider):
    project.write({"Main.yaml": MAIN, "src/note.txt": "deployed"})
    deploy_yaml(project, random_provider, PROJECT, ["note", "src/note.txt"])
    project.pulumi("convert", "--from", "yaml", "--language", "rust", "--out", "../rust")
    assert_same_stack(project, project.folder.parent / "rust")


@pytest.mark.parametrize("name", ["keyword-names", "string-escapes"])
def test_awkward_names_and_strings_stay_as_they_were(project, random_provider, schema, name):
    deploy_yaml(project, random_provider, (PROGRAMS / name / "Pulumi.yaml").read_text())
    project.run("provgen", "convert", ".", "../rust", "--schemas", schema)
    assert_same_stack(project, project.folder.parent / "rust")


def test_pulumi_converts_pcl(project, schema):
    random = json.loads(Path(schema).read_text())
    base = random["parameterization"]["baseProvider"]
    package = f"""
package "random" {{
  baseProviderName    = "{base["name"]}"
  baseProviderVersion = "{base["version"]}"
  parameterization {{
    name    = "random"
    version = "{random["version"]}"
    value   = "{random["parameterization"]["parameter"]}"
  }}
}}
"""
    project.write({"main.pp": PCL.replace("prefix =", "prefx ="), "random.pp": package})
    convert = ("convert", "--from", "pcl", "--language", "rust", "--out", "../rust")
    assert "did you mean `prefix`?" in project.pulumi(*convert, "--strict", fails=True)
    assert "did you mean `prefix`?" in project.pulumi(*convert[:-1], "../draft", "--generate-only")
    assert "pulumi::todo" in (project.folder.parent / "draft/src/main.rs").read_text()

    project.write({"main.pp": PCL})
    project.pulumi(*convert)
    converted = Project(project.folder.parent / "rust", project.env)
    converted.pulumi("stack", "init", "dev")
    converted.pulumi("up", "--yes", "--skip-preview", "--config", "owner=ann")
    assert converted.json("stack", "output", "--json") == {"prefixes": ["ann0", "ann1"]}


def test_pulumi_leaves_a_hole_for_each_package_that_cannot_be_loaded(project):
    broken = "#!/bin/sh\nexit 1\n"
    plugins = {"attic": broken, "barn": PLUGIN, "cellar": broken}
    for name, program in plugins.items():
        folder = Path(project.env["PULUMI_HOME"], f"plugins/resource-{name}-v1.0.0")
        schema = {"name": name, "version": "1.0.0", "resources": {f"{name}:index:Room": {}}}
        write_files(folder, {"schema.json": json.dumps(schema), f"pulumi-resource-{name}": program})
        (folder / f"pulumi-resource-{name}").chmod(0o755)
        project.write({f"{name}.pp": f'resource "{name}" "{name}:index:Room" {{}}\n'})
    convert = ("convert", "--from", "pcl", "--language", "rust", "--generate-only")
    printed = project.pulumi(*convert, "--out", "../draft")
    failures = [printed.count(f"load the schema of the package `{name}`") for name in plugins]
    assert failures == [1, 0, 1], printed
    main = (project.folder.parent / "draft/src/main.rs").read_text()
    assert main.count("pulumi::todo") == 2
    assert 'Room::new(&ctx, "barn"' in main


def test_imported_code_previews_with_no_changes(project, random_provider):
    template = project.run("pulumi-language-rust", "--template").strip()
    project.pulumi("new", template, "--offline", "--yes", "--name", "adopted", "--stack", "dev")
    project.pulumi("package", "add", *random_provider)
    project.pulumi(
        "import",
        "random:index/integer:Integer",
        "lucky-number",
        "7,1,10,seed",
        "--yes",
        "--out",
        "src/main.rs",
    )
    assert "Integer::with_options(" in (project.folder / "src/main.rs").read_text()
    project.pulumi("preview", "--expect-no-changes")

    state = project.json("stack", "export")["deployment"]["resources"]
    (urn,) = (resource["urn"] for resource in state if resource["urn"].endswith("::lucky-number"))
    child = ("random:index/integer:Integer", "child", "3,1,10", "--parent", f"lucky={urn}")
    assert ".parent(&lucky)" in project.pulumi("import", *child, "--yes", "--skip-preview")
