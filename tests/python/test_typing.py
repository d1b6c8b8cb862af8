"""mypy and pyright accept the SDKs and correct programs, and the stubs say what runs."""

import json
import os
import re
import shutil
import sys
from pathlib import Path

import pytest
import wide
from harness import CASES, GENERATED, generate, python
from testkit.commands import run

PROGRAMS = Path(__file__).with_name("programs")
# Names that would hide the package itself, a word of the hints, or a resource's own state.
TEXT, PART = {"type": "string"}, {"$ref": "#/types/a:hiding:Part"}
HIDING = {
    "name": "a",
    "language": {"python": {"packageName": "hiding"}},
    "types": {"a:hiding:Part": {"type": "object", "properties": {"label": TEXT}}},
    "resources": {
        "a:index:Box": {"properties": {"hiding": TEXT, "part": PART, "_transformations": TEXT}},
        "a:words:InputStrOrNone": {"inputProperties": {"label": TEXT}},
    },
}

# What stubtest may report, since the stubs mean it.
INTENDED = [
    # The support code's own affairs.
    r"\._utilities\b",
    r"\._shorthand failed to import",
    r"\._stubs\.\w+ failed to import",
    r"\.(__all__|__provgen_fields__|pulumi_type|Output|T) is not present in stub",
    r"\._ExportableConfig\.",
    r'"__self" differs from runtime parameter "__self__"',
    # An enum's `__new__` is Python's.
    r"(\._enums\.\w+|Enum)\.__new__ ",
    # mypy reads an attribute faster than a property.
    r"is read-only at runtime but not in the stub",
    # Checkers demand required arguments, and so keywords, where published SDKs do not.
    r"runtime parameter \S+ has a default value but stub parameter does not",
    r"runtime parameter \S+ is not keyword-only",
    # As in published SDKs: a signature demands a constant, and a float is written `1`.
    r'stub parameter "(\w*kind|api_version)" has a default value but runtime parameter does not',
    r"\._enums\.Ratio\.\w+ variable differs from runtime type float",
]


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    """A folder with the import packages of the checked-in SDKs and of every valid case."""
    root, out = tmp_path_factory.mktemp("packages"), tmp_path_factory.mktemp("cases")
    projects = [*GENERATED, generate(HIDING, out / "hiding"), generate(wide.schema(), out / "wide")]
    for number, path in enumerate(CASES.glob("*/schema.json")):
        if not path.parent.name.startswith(("invalid-", "tf-")):
            name = path.parent.name.replace("-", "_")
            schema = {**json.loads(path.read_text()), "language": {"python": {"packageName": name}}}
            # Cases share a name, and one process loads a package once for each version.
            flags = f"--package-version=1.0.{number}", f"--name={name}"
            projects.append(generate(schema, out / name, *flags))
    hive = CASES / "tf-object-typed-attribute/schema.json"
    projects.append(generate(hive, out / "hive", "--package-version=1.0.0"))
    for project in projects:
        package = next(project.glob("*/py.typed")).parent
        shutil.copytree(package, root / package.name)
    return root


@pytest.fixture(scope="module")
def workspace(packages, tmp_path_factory):
    """The programs, beside the checked-in SDKs and the stubs of the others."""
    root = tmp_path_factory.mktemp("typing")
    shutil.copytree(PROGRAMS, root, dirs_exist_ok=True)
    whole = {next(folder.glob("*/py.typed")).parent.name for folder in GENERATED}
    for package in packages.iterdir():
        sources = None if package.name in whole else shutil.ignore_patterns("*.py", "_utilities")
        shutil.copytree(package, root / package.name, ignore=sources)
    return root


def findings(folder, *checker, **variables):
    """The report of a checker, which must find something."""
    env = {"PYRIGHT_PYTHON_IGNORE_WARNINGS": "1", **variables}
    return run(sys.executable, "-B", "-m", *checker, cwd=folder, env=env, statuses=(1,)).stdout


def mypy(workspace):
    report = findings(
        workspace, "mypy", "--strict", "--output=json", "--cache-dir", os.devnull, "."
    )
    faults = map(json.loads, filter(None, report.splitlines()))
    return [(fault["file"], fault["line"], fault["message"]) for fault in faults]


def pyright(workspace):
    report = findings(workspace, "pyright", "--outputjson", "--pythonpath", sys.executable, ".")
    return [
        (os.path.relpath(f["file"], workspace), f["range"]["start"]["line"] + 1, f["message"])
        for f in json.loads(report)["generalDiagnostics"]
    ]


@pytest.mark.parametrize("checker", [mypy, pyright])
def test_only_the_wrong_program_is_rejected_and_on_every_line(checker, workspace):
    faults = checker(workspace)
    assert "\n".join(str(fault) for fault in faults if fault[0] != "rejected.py") == ""
    lines = enumerate((PROGRAMS / "rejected.py").read_text().splitlines(), 1)
    assert {line for _, line, _ in faults} == {number for number, text in lines if "(" in text}


def test_mypy_reports_a_misspelt_key_above_many_levels_of_dicts(tmp_path):
    # With work that grew ninefold at each level, mypy would never finish.
    levels = 20
    types = {f"deep:index:L{levels}": {"type": "object", "properties": {"label": TEXT}}}
    for level in range(levels):
        below = {"type": "array", "items": {"$ref": f"#/types/deep:index:L{level + 1}"}}
        types[f"deep:index:L{level}"] = {"type": "object", "properties": {"below": below}}
    tower = {"inputProperties": {"top": {"$ref": "#/types/deep:index:L0"}}}
    schema = {"name": "deep", "types": types, "resources": {"deep:index:Tower": tower}}
    folder = generate(schema, tmp_path)
    (folder / "program.py").write_text(
        "import pulumi, pulumi_deep as deep\n"
        "top: deep.L0ArgsDict = {'below': [{'below': []}]}\n"
        "read: pulumi.Input[object] = top['below']\n"
        "deep.Tower('right', top=top)\n"
        "deep.Tower('wrong', top={'belw': []})\n"
    )
    report = findings(folder, "mypy", "--cache-dir", os.devnull, "program.py")
    assert re.findall(r"(\S+): error", report) == ["program.py:5"]


def test_a_new_resource_changes_few_parts_of_the_stubs(tmp_path):
    def parts(schema, out):
        found = (generate(schema, tmp_path / out) / "pulumi_wide/_stubs").iterdir()
        return {part.name: part.read_text() for part in found}

    old, new = parts(wide.schema(range(1, 60)), "old"), parts(wide.schema(range(60)), "new")
    changed = [name for name, text in old.items() if new.get(name) != text]
    assert 0 < len(changed) < len(old) / 2


def test_stubtest_finds_only_what_is_intended(packages, workspace, tmp_path):
    # It compares a constructor's overloads type by type, which takes minutes where those are deep.
    names = [it.name for it in packages.iterdir() if not it.name.startswith("shape_deep_")]
    paths = {"PYTHONPATH": str(packages), "MYPYPATH": str(workspace)}
    faults = findings(tmp_path, "mypy.stubtest", "--concise", *names, **paths).splitlines()
    assert [it for it in INTENDED if not any(re.search(it, fault) for fault in faults)] == []
    # A package's stub imports no member's file, so that checkers need not read them all.
    files = (
        ".".join(it.relative_to(packages).with_suffix("").parts) for it in packages.rglob("*.py")
    )
    unimported = {f"{file} is not present in stub" for file in files}
    assert {it for it in faults if not re.search("|".join(INTENDED), it)} - unimported == set()


def test_dicts_and_resources_take_the_names_in_their_stubs(packages):
    compared = python(Path(__file__).with_name("stub_names.py").read_text(), packages)
    assert int(compared) > 100
