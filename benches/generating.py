"""The generator itself."""

import json
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

import workspace
from measure import Cost, Row, measure
from testkit.files import emptied
from workspace import ALICLOUD, AWS, AZURE, AZURERM, TERRAFORM_AWS, WORK, generate, provgen, schema

OUT = WORK / "out"


def rows() -> Iterator[Row]:
    for release in (ALICLOUD, AWS, AZURE):
        name = workspace.name_and_version(release)[0]
        peer = _into_empty_folder([workspace.official_generator(), schema(release), OUT], runs=1)
        for language, speedup in (("python", 15), ("rust", 40)):
            ours = _into_empty_folder(generate(release, OUT, "--lang", language), runs=3)
            work, against = f"Generate {language.title()}, {name}", "official-python-gen"
            yield Row(work, "s", ours.seconds, peer.seconds, against, 1 / speedup)
            yield Row(work, "MB", ours.megabytes, peer.megabytes, against, 1 / 2)
    yield _terraform_row()
    yield from _against_a_parse()
    yield from _growth()


def pages_rows() -> Iterator[Row]:
    pages = workspace.pages(AZURERM)
    for language in ("rust", "python"):
        command = generate(AZURERM, OUT, "--lang", language)
        without = _into_empty_folder(command, runs=3).cpu_seconds
        ours = _into_empty_folder([*command, "--docs", pages], runs=3).cpu_seconds
        work = f"Generate {language.title()}, azurerm with its pages"
        yield Row(work, "s CPU", ours, without, "without them", 3)


def _terraform_row() -> Row:
    ours, pulumi = (
        _into_empty_folder(generate(release, OUT, "--lang", "rust"), runs=3).cpu_seconds
        for release in (TERRAFORM_AWS, AWS)
    )
    return Row("Generate Rust, Terraform's aws", "s CPU", ours, pulumi, "Pulumi's aws", 2)


def _into_empty_folder(command: list[str | Path], runs: int) -> Cost:
    def clear() -> None:
        emptied(OUT)
        os.sync()

    return measure(*command, runs=runs, before=clear)


def _against_a_parse() -> Iterator[Row]:
    def row(work: str, ours: Cost, *inputs: Path) -> Row:
        parse = measure(workspace.executable("--bench", "parse"), *inputs, runs=5)
        return Row(work, "s", ours.seconds, parse.seconds, "a bare JSON parse", 3)

    only = _into_empty_folder(generate(AWS, OUT, "--only", "s3.Bucket"), runs=5)
    yield row("`gen --only`, one aws resource", only, schema(AWS))
    whole = _into_empty_folder(generate(AWS, OUT), runs=3)
    check = measure(*generate(AWS, OUT, "--check"), runs=5)
    yield row("`gen --check`, unchanged aws", check, schema(AWS))
    shutil.rmtree(OUT / ".provgen")
    fresh = measure(*generate(AWS, OUT, "--check"), runs=3)
    work = "`gen --check`, unchanged aws with no stamps"
    yield Row(work, "s CPU", fresh.cpu_seconds, whole.cpu_seconds, "generating it", 1)
    versions = schema("alicloud-3.86.0"), schema(ALICLOUD)
    diff = measure(*provgen("diff", *versions), runs=5, statuses=(0, 1))
    yield row("`diff`, two alicloud versions", diff, *versions)


def _growth() -> Iterator[Row]:
    both = "--lang", "rust,python"
    small = _into_empty_folder(provgen("gen", _repeated(1), OUT, *both), runs=3)
    large = _into_empty_folder(provgen("gen", _repeated(10), OUT, *both), runs=2)
    work = "Generate both, ten times alicloud"
    yield Row(work, "s", large.seconds, small.seconds, "alicloud once", 12)
    yield Row(work, "MB", large.megabytes, small.megabytes, "alicloud once", 12)


def _repeated(copies: int) -> Path:
    """alicloud with all its items repeated, each time in modules of their own."""
    text = schema(ALICLOUD).read_text()
    package = json.loads(text)
    for copy in range(1, copies):
        renamed = text.replace('"alicloud:', f'"alicloud:c{copy}')
        renamed = renamed.replace("/alicloud:", f"/alicloud:c{copy}")
        items = json.loads(renamed)
        for table in ("types", "resources", "functions"):
            package[table] |= items[table]
    path = WORK / f"alicloud-times-{copies}.json"
    path.write_text(json.dumps(package))
    return path
