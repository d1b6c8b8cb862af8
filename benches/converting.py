"""`convert` on large programs."""

from collections.abc import Iterator
from pathlib import Path

from measure import Cost, Row, measure
from testkit.files import ROOT, emptied, write_files
from workspace import WORK, provgen

# Each server reads a setting, a function's result and the server before it.
YAML_HEAD = """
name: large
runtime: yaml
config:
  team: {type: string, default: web}
variables:
  image:
    fn::showcase:compute:getImage: {family: base}
resources:
  server0:
    type: showcase:compute:Server
    properties: {imageId: "${image.imageId}", size: x1.l}
"""
YAML = """
  server{number}:
    type: showcase:compute:Server
    properties:
      imageId: ${{image.imageId}}
      size: x1.l
      logins:
        - userName: ${{team}}-${{server{earlier}.id}}
        - userName:
            fn::toJSON: {{team: "${{team}}", after: ["${{server{earlier}.urn}}", {number}]}}
    options:
      dependsOn: ["${{server{earlier}}}"]
"""
PCL_HEAD = """
config "team" "string" { default = "web" }
image = invoke("showcase:compute:getImage", { family = "base" })
resource "server0" "showcase:compute:Server" {
  imageId = image.imageId
  size = "x1.l"
}
"""
PCL = """
resource "server{number}" "showcase:compute:Server" {{
  imageId = image.imageId
  size = "x1.l"
  logins = [
    {{ userName = "${{team}}-${{server{earlier}.id}}" }},
    {{ userName = toJSON({{ team = team, after = [server{earlier}.urn, {number}] }}) }},
  ]
  options {{ dependsOn = [server{earlier}] }}
}}
"""
LANGUAGES = {"YAML": ("Pulumi.yaml", YAML_HEAD, YAML), "PCL": ("main.pp", PCL_HEAD, PCL)}


def rows() -> Iterator[Row]:
    for language in LANGUAGES:
        small, large = (convert(program(language, count)) for count in (200, 2000))
        work = f"Convert 2,000 resources in {language}"
        yield Row(work, "s CPU", large.cpu_seconds, small.cpu_seconds, "200 resources", 12)
        yield Row(work, "MB", large.megabytes, 1024, "1 GB", 1)


def convert(source: Path) -> Cost:
    out = WORK / "converted"
    command = provgen("convert", source, out, "--schemas", ROOT / "schemas/showcase.yaml")
    return measure(*command, runs=3, before=lambda: emptied(out))


def program(language: str, count: int) -> Path:
    file, head, resource = LANGUAGES[language]
    others = (resource.format(number=number, earlier=number - 1) for number in range(1, count))
    folder = emptied(WORK / f"{language.lower()}-{count}-resources")
    write_files(folder, {file: head + "".join(others)})
    return folder
