"""A provider's schema and pages, and the examples in the SDKs that are generated from them."""

import ast
import json
import lzma
import re
import tarfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from testkit.commands import run
from testkit.files import PROVGEN, SHARED

GARDEN = Path(__file__).with_name("garden")
BLOCK = re.compile(r'^\s*(resource|data) +"([\w-]+)"', re.MULTILINE)
CITATION = re.compile(r"The Terraform (resource|data source|provider) \[?`([^`]+)`")

# The examples of each member, by its kind and its name in Terraform.
Examples = dict[tuple[str, str], list[str]]


@dataclass
class Provider:
    name: str
    schema: Path
    pages: Path

    @staticmethod
    def unpacked(name: str, folder: Path) -> "Provider":
        """Our own provider `garden`, or one of the corpus."""
        if name == "garden":
            return Provider(name, GARDEN / "schema.json", GARDEN / "docs")
        corpus = SHARED / "corpus"
        (archive,) = corpus.glob(f"terraform-docs/{name}-*.tar.xz")
        with tarfile.open(archive) as pages:
            pages.extractall(folder / "pages", filter="data")
        packed = min(corpus.glob(f"terraform*/{name}-*[0-9].json.xz"))
        (folder / "schema.json").write_bytes(lzma.decompress(packed.read_bytes()))
        return Provider(name, folder / "schema.json", folder / "pages")

    def provgen(self, command: str, *arguments: str | Path) -> str:
        flags = ("--docs", self.pages, "--no-config")
        return run(PROVGEN, command, self.schema, *arguments, *flags).stdout

    def pulumi_schema(self) -> dict[str, Any]:
        return json.loads(self.provgen("schema"))

    def pages_with_examples(self) -> dict[str, set[str]]:
        """For each resource whose page has an example, the provider's types that the page uses."""
        (tables,) = json.loads(self.schema.read_text())["provider_schemas"].values()
        prefixes = {"resource": "", "data": "data."}
        known = {
            *tables["resource_schemas"],
            *(f"data.{name}" for name in tables.get("data_source_schemas", {})),
        }
        found = {}
        for page in sorted([*self.pages.glob("**/r/*"), *self.pages.glob("**/resources/*")]):
            stem = page.name.split(".")[0]
            name = stem if stem in known else f"{self.name}_{stem}"
            blocks = BLOCK.findall(page.read_text(errors="replace"))
            if name in known and blocks:
                found[name] = known & {name, *(prefixes[kind] + ty for kind, ty in blocks)}
        return found


def rust_examples(sdk: Path) -> Examples:
    comments = (
        re.sub(r"(?m)^ */// ?", "", comment)
        for file in sorted(sdk.rglob("*.rs"))
        for comment in re.findall(r"(?m)(?:^ *///.*\n)+", file.read_text())
    )
    return by_member(comments, "no_run")


def python_examples(sdk: Path) -> Examples:
    docstrings = (
        ast.get_docstring(node) or ""
        for stub in sorted([*sdk.rglob("__init__.pyi"), *sdk.rglob("_stubs/members_*.pyi")])
        for node in ast.walk(ast.parse(stub.read_text()))
        if isinstance(node, ast.FunctionDef)
    )
    return by_member(docstrings, "python")


def by_member(docs, language: str) -> Examples:
    fence = re.compile(rf"^(```+){language}\n(.*?)^\1$", re.DOTALL | re.MULTILINE)
    found = {}
    for doc in docs:
        examples = [code for _, code in fence.findall(doc)]
        if examples and (citation := CITATION.search(doc)):
            found[citation[1], citation[2]] = examples
    return found
