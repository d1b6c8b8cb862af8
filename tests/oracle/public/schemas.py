"""The schemas that the public programs were written for."""

import json
import lzma
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from testkit.files import SHARED, TOOLS

from public import sources

FILE_NAME = re.compile(r"(.+?)-(\d+\.\d+\.\d+.*?)\.json(\.xz)?")
REFERENCE = re.compile(r'"\$ref":\s*"(?:/([\w-]+)/[^"#]*)?#/(types|resources)/([^"]+)"')
REFERRED_VERSION = re.compile(r'"\$ref":\s*"/([\w-]+)/v([^/"]+)/')
# A larger schema is cut down to what the programs use, since each is loaded thousands of times.
LARGE = 500_000


@dataclass
class Schema:
    name: str
    version: str
    file: Path

    def text(self):
        data = self.file.read_bytes()
        return (lzma.decompress(data) if self.file.suffix == ".xz" else data).decode()

    @property
    def rank(self):
        return [int(number) for number in re.findall(r"\d+", self.version)]


class Catalog:
    """Every version of every package, from the first folder that has the package."""

    def __init__(self, programs, cache):
        self.cache, self.versions = cache, {}
        cache.mkdir(exist_ok=True)
        tests = sources.module(sources.PULUMI) / "codegen/testing/test/testdata"
        for folder in [TOOLS / "suite-schemas", tests, SHARED / "corpus/real"]:
            found = defaultdict(list)
            for file in folder.glob("*.json*"):
                if match := FILE_NAME.fullmatch(file.name):
                    found[match[1]].append(Schema(match[1], match[2], file))
            self.versions = found | self.versions
        self.members = {member for program in programs for member in program.members}

    def chosen(self, program):
        """The schemas that a program needs, and those that they refer to, by name."""
        chosen = {name: self.latest(name, program.versions) for name in program.packages}
        for schema in list(chosen.values()):
            for name, version in set(REFERRED_VERSION.findall(schema.text())):
                if name != schema.name and name in self.versions:
                    chosen[name] = self.latest(name, {version})
        return chosen

    def latest(self, name, wanted):
        """The last of the `wanted` versions of a package, or its last if none is at hand."""
        pinned = [it for it in self.versions[name] if it.version in wanted]
        return self.cut(max(pinned or self.versions[name], key=lambda it: it.rank))

    def cut(self, schema):
        """The schema with its version stated, and if it is large, with only what is used."""
        file = self.cache / f"{schema.name}-{schema.version}.json"
        if not file.exists():
            text = schema.text()
            whole = json.loads(text) | {"version": schema.version}
            file.write_text(json.dumps(whole | self.used(whole) if len(text) > LARGE else whole))
        return Schema(schema.name, schema.version, file)

    def used(self, schema):
        """The members and types that a program, or a small schema, needs of a large one."""
        name, kept = schema["name"], {"resources": {}, "functions": {}, "types": {}}
        pending = [
            (section, token)
            for section in ("resources", "functions")
            for token in schema.get(section, {})
            if (name, token.split(":")[-1]) in self.members
        ]

        def follow(text, package):
            found = REFERENCE.findall(text)
            pending.extend((kind, unquote(token)) for of, kind, token in found if of == package)

        follow(json.dumps([schema.get("config"), schema.get("provider")]), "")
        for versions in self.versions.values():
            for other in versions:
                if other.file.suffix == ".json" and other.file.stat().st_size <= 4 * LARGE:
                    follow(other.text(), name)
        while pending:
            section, token = pending.pop()
            if token not in kept[section] and token in schema.get(section, {}):
                member = kept[section][token] = schema[section][token]
                member.pop("description", None)
                follow(json.dumps(member), "")
                pending.extend(("functions", it) for it in member.get("methods", {}).values())
        return kept
