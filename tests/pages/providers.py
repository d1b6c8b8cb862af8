"""The corpus's providers with their pages, and what provgen says of each of their fields."""

import difflib
import json
import lzma
import re
import tarfile
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from testkit.commands import run
from testkit.files import PROVGEN, ROOT, SHARED, emptied

HAND_WRITTEN = ["alicloud", "azurerm", "github"]
GENERATED = ["kubernetes", "local", "random", "tls"]
WORK = ROOT / "target/check-pages"
# Terraform's table of members, Pulumi's, and the folders of their pages.
KINDS = {
    "resource": ("resource_schemas", "resources", ["r", "resources"]),
    "data": ("data_source_schemas", "functions", ["d", "data-sources"]),
}


@dataclass(frozen=True)
class Field:
    kind: str
    member: str
    keys: tuple[str, ...]
    is_input: bool

    @property
    def is_nested(self):
        return len(self.keys) > 1

    def __str__(self):
        return ".".join([self.kind, self.member, *self.keys])


class Provider:
    def __init__(self, name):
        self.name, self.folder = name, emptied(WORK / name)
        self.pages, self.file = self.folder / "pages", self.folder / "schema.json"
        (archive,) = SHARED.glob(f"corpus/terraform-docs/{name}-*.tar.xz")
        with tarfile.open(archive) as pages:
            pages.extractall(self.pages, filter="data")
        (packed,) = SHARED.glob(f"corpus/terraform*/{name}-*[0-9].json.xz")
        self.file.write_bytes(lzma.decompress(packed.read_bytes()))
        (self.tables,) = json.loads(self.file.read_text())["provider_schemas"].values()

    def pulumi_schema(self, *flags, file=None):
        flags = "--package-version=1.0.0", "--no-config", *flags
        return json.loads(run(PROVGEN, "schema", file or self.file, *flags).stdout)

    @cached_property
    def with_pages(self):
        return self.pulumi_schema("--docs", self.pages)

    @cached_property
    def without_pages(self):
        return self.pulumi_schema()

    @cached_property
    def texts(self):
        return self.texts_in(self.with_pages)

    def texts_in(self, schema):
        """The description that a Pulumi schema of this provider gives each field."""
        texts = {}

        def visit(kind, member, keys, fields, properties):
            for key, name in paired(fields, properties):
                is_input, inner = fields[key]
                field = Field(kind, member, (*keys, key), is_input)
                texts[field] = properties[name].get("description", "")
                if inner and (token := type_of(properties[name])):
                    nested = schema["types"][token].get("properties", {})
                    visit(kind, member, field.keys, inner, nested)

        for kind, (terraform, pulumi, _) in KINDS.items():
            items = {plain(token.split(":")[-1]): item for token, item in schema[pulumi].items()}
            for member, table in self.tables.get(terraform, {}).items():
                name = plain(("get" if kind == "data" else "") + member.partition("_")[2])
                if item := items.get(name):
                    properties = {
                        **item.get("outputs", item).get("properties", {}),
                        **item.get("inputs", {}).get("properties", {}),
                        **item.get("inputProperties", {}),
                    }
                    visit(kind, member, (), fields_of(table["block"]), properties)
        return texts

    @cached_property
    def _files(self):
        return {(file.parent.name, file.name.split(".")[0]): file for file in self.pages.rglob("*")}

    def page(self, field):
        """The text of the field's page, which is empty if there is none."""
        names = [field.member.partition("_")[2], field.member]
        places = [(folder, name) for folder in KINDS[field.kind][2] for name in names]
        return next((text_of(self._files[place]) for place in places if place in self._files), "")


provider = cache(Provider)
text_of = cache(Path.read_text)


def fields_of(block):
    """For each key of a block, whether it is an input, and its own fields."""

    def of_type(ty):
        match ty:
            case ["object", fields]:
                return {key: (False, of_type(inner)) for key, inner in fields.items()}
            case ["list" | "set" | "map", element]:
                return of_type(element)
        return {}

    fields = {}
    for key, attribute in block.get("attributes", {}).items():
        inner = fields_of(attribute.get("nested_type", {})) or of_type(attribute.get("type"))
        fields[key] = bool(attribute.get("optional") or attribute.get("required")), inner
    for key, nested in block.get("block_types", {}).items():
        fields[key] = True, fields_of(nested["block"])
    return fields


def paired(fields, properties):
    """Each key with its property's name, which may be a plural. `id` is no property of its own."""
    names = {plain(name): name for name in properties}
    keys = [key for key in fields if key != "id" or "id" in names]
    rest = [key for key in keys if plain(key) not in names]
    yield from ((key, names.pop(plain(key))) for key in keys if plain(key) in names)
    for key in rest:
        for match in difflib.get_close_matches(plain(key), names, n=1):
            yield key, names.pop(match)


def type_of(property):
    while element := property.get("items") or property.get("additionalProperties"):
        property = element
    reference = property.get("$ref", "")
    return reference.startswith("#/types/") and reference.removeprefix("#/types/")


def plain(text):
    """The letters and digits of a text, with each reference as the name that it ends in."""
    text = re.sub(r"\{\{% ref \S*?(\w+) %\}\}", r"\1", text)
    return re.sub(r"[^a-z0-9]", "", text.lower())
