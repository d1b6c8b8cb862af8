"""Where the project, the corpus and the programs under test are, and how tests lay out files."""

import lzma
import os
import shutil
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
SHARED = Path(os.environ.get("PROVGEN_SHARED", ROOT.parent / "shared")).resolve()
TOOLS = Path(os.environ.get("PROVGEN_TOOLS", ROOT / "target/tools")).resolve()
PROVGEN = Path(os.environ.get("PROVGEN", ROOT / "target/release/provgen")).resolve()


def corpus_schema(name: str) -> str:
    """The text of a schema in the corpus, such as `real/tls-5.5.1`."""
    return lzma.decompress((SHARED / f"corpus/{name}.json.xz").read_bytes()).decode()


def corpus_crds(name: str, folder: Path) -> Path:
    """Unpacks CRDs of the corpus, such as `istio-1.30.3`, into a folder of that name."""
    shutil.unpack_archive(SHARED / f"corpus/crds/{name}.tar.xz", emptied(folder / name))
    return folder / name


def emptied(folder: Path) -> Path:
    """The folder, made anew with nothing in it."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def write_files(folder: Path, files: Mapping[str, str]) -> None:
    """Writes each text to its path in the folder."""
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)
