"""mypy and pyright accept the SDKs and correct programs, and reject wrong ones."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from harness import CASES, GENERATED, TERRAFORM, generate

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


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    """The programs, beside the checked-in SDKs and the stubs of every valid case."""
    root, out = tmp_path_factory.mktemp("typing"), tmp_path_factory.mktemp("cases")
    shutil.copytree(PROGRAMS, root, dirs_exist_ok=True)
    for folder in GENERATED:
        package = next(folder.glob("*/py.typed")).parent
        shutil.copytree(package, root / package.name)
    sources = shutil.ignore_patterns("*.py", "_utilities")
    for path in CASES.glob("*/schema.json"):
        if not path.parent.name.startswith("invalid-"):
            name = path.parent.name.replace("-", "_")
            schema = {**json.loads(path.read_text()), "language": {"python": {"packageName": name}}}
            shutil.copytree(generate(schema, out / name) / name, root / name, ignore=sources)
    shutil.copytree(generate(HIDING, out / "hiding") / "hiding", root / "hiding", ignore=sources)
    hive = TERRAFORM / "object-typed-attribute.json"
    hive = generate(hive, out / "hive", "--package-version=1.0.0") / "pulumi_hive"
    shutil.copytree(hive, root / hive.name, ignore=sources)
    return root


def run(workspace, *arguments):
    command = [sys.executable, "-m", *arguments]
    environment = {**os.environ, "PYRIGHT_PYTHON_IGNORE_WARNINGS": "1"}
    result = subprocess.run(
        command, cwd=workspace, env=environment, capture_output=True, text=True, check=False
    )
    assert result.returncode == 1, result.stdout + result.stderr
    return result.stdout


def mypy(workspace):
    report = run(workspace, "mypy", "--strict", "--output=json", "--cache-dir", os.devnull, ".")
    faults = map(json.loads, filter(None, report.splitlines()))
    return [(fault["file"], fault["line"], fault["message"]) for fault in faults]


def pyright(workspace):
    report = run(workspace, "pyright", "--outputjson", "--pythonpath", sys.executable, ".")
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
