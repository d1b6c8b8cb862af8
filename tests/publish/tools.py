"""The programs that a publisher runs."""

import lzma
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
WORK = ROOT / "target/check-publish"
PROVGEN = os.environ["PROVGEN"]
CORPUS = Path(os.environ.get("PROVGEN_SHARED", "../shared")).resolve() / "corpus"


def run(*command, cwd, **variables):
    """What a command that must succeed prints, on either stream."""
    result = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=os.environ | {name: str(value) for name, value in variables.items()},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )
    assert result.returncode == 0, result.stdout
    return result.stdout


def write(folder, files):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)


def real_schema(name):
    return lzma.decompress((CORPUS / f"{name}.json.xz").read_bytes()).decode()


def installed(*requirements, flags=()):
    """A folder for PYTHONPATH that has these distributions. It is kept for the next run."""
    folder = WORK / "+".join(requirements)
    if not folder.exists():
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", *flags]
        run(*pip, "--target", folder, *requirements, cwd=ROOT)
    return folder
