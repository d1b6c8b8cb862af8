"""Finds the programs in Go's copies of pulumi and pulumi-yaml."""

import json
import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import yaml
from testkit.commands import run

# The last releases of pulumi keep their test programs in a module that is not published.
PULUMI = "github.com/pulumi/pulumi/pkg/v3@v3.100.0"
YAML = "github.com/pulumi/pulumi-yaml@v1.25.0"
LATER_YAML = "github.com/pulumi/pulumi-yaml@v1.36.0"

# Each group of programs: its name, its module, and a glob of its folders.
GROUPS = [
    ("pcl/yaml-tests", YAML, "pkg/pulumiyaml/testing/test/testdata/*-pp"),
    ("pcl/codegen", PULUMI, "codegen/testing/test/testdata/*-pp"),
    ("pcl/transpiled", PULUMI, "codegen/testing/test/testdata/transpiled_examples/*-pp"),
    ("pcl/ejected", LATER_YAML, "cmd/pulumi-language-yaml/testdata/eject-pcl/*"),
    ("yaml/examples", YAML, "examples/*"),
    ("yaml/templates", YAML, "templates/*"),
    ("yaml/tests", YAML, "pkg/tests/testdata/*"),
    ("yaml/conformance", YAML, "cmd/pulumi-language-yaml/testdata/projects/*"),
]
YAML_FILES = ["Pulumi.yaml", "Main.yaml", "Main.json"]

# Where a program names a resource or a function.
TOKEN = re.compile(
    r"""(?:(?:\btype|\bfunction)"?:\s*["']?|\bfn::|\binvoke\(\s*"|\b(?:resource|read)\s+\S+\s+")"""
    r"([a-z][\w-]*):(?:([\w./-]*):)?([\w-]+)"
)
VERSION = re.compile(r"""\bversion"?\s*[:=]\s*["']?(\d+\.\d+\.\d+[\w.-]*)""", re.IGNORECASE)
# What the engine would fetch from another host.
REMOTE = re.compile(r"fn::remote(Asset|Archive)|git://|^packages:", re.IGNORECASE | re.MULTILINE)

# A value for a setting that has none, by its declared type. Any other type gets a string.
SAMPLES = {"int": "1", "integer": "1", "number": "1.5", "boolean": "true"}


@cache
def module(name):
    """The folder of a Go module, which is downloaded if need be."""
    return Path(
        json.loads(run("go", "mod", "download", "-json", name, cwd=Path("/")).stdout)["Dir"]
    )


@dataclass
class Program:
    name: str
    folder: Path

    @property
    def is_yaml(self):
        return self.name.startswith("yaml/")

    @cached_property
    def text(self):
        """The text of all the program's files."""
        patterns = YAML_FILES if self.is_yaml else ["*.pp"]
        files = (file for pattern in patterns for file in sorted(self.folder.rglob(pattern)))
        return "\n".join(file.read_text() for file in files)

    @cached_property
    def members(self):
        """The package and the name of each resource and function that the program names."""
        found = {
            (name, "Provider") if (package, part) == ("pulumi", "providers") else (package, name)
            for package, part, name in TOKEN.findall(self.text)
        }
        return {member for member in found if member[0] not in ("pulumi", "fn")}

    @property
    def packages(self):
        return sorted({package for package, _ in self.members})

    @property
    def versions(self):
        declarations = (file.read_text() for file in self.folder.glob("sdks/*.yaml"))
        return set(VERSION.findall("\n".join([self.text, *declarations])))

    @property
    def is_offline(self):
        return not REMOTE.search(self.text)


def settings(project):
    """Flags of `pulumi config set-all`, for each setting that a YAML project needs and lacks."""
    flags = []
    for file in (project / name for name in YAML_FILES if (project / name).exists()):
        root = yaml.safe_load(file.read_text()) or {}
        for key, setting in (
            (root.get("configuration") or {}) | (root.get("config") or {})
        ).items():
            if isinstance(setting, dict) and not {"default", "value"} & setting.keys():
                kind = str(setting.get("type")).lower()
                item = re.fullmatch(r"list<(.*)>|array", kind)
                path = setting.get("name", key) + ("[0]" if item else "")
                flags += ["--plaintext", f"{path}={SAMPLES.get(item[1] if item else kind, 'text')}"]
    return flags


def programs():
    """Every program. One that several groups hold counts once."""
    found = {}
    for group, name, pattern in GROUPS:
        for folder in sorted(module(name).glob(pattern)):
            # A test that deploys several times has a numbered program for each.
            for part in sorted(folder.glob("[0-9]")) or [folder]:
                program = Program(f"{group}/{part.relative_to(folder.parent)}", part)
                if program.text and (not program.is_yaml or (part / "Pulumi.yaml").exists()):
                    found.setdefault(program.text, program)
    return list(found.values())
