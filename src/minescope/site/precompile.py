"""Adds bytecode to the site's archives. It runs inside Pyodide, while the site is written.

Compiling from source would take most of each visit's start-up time, and only the browser's own
version of Python can make bytecode for it.
"""

import importlib.util
import marshal
import sys
from collections.abc import Callable
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# PEP 552: a hash-based .pyc that is never checked against its source.
PYC_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
READER = "/reader"  # Where web/engine/worker.js unpacks NumPy and `vision` too.


def precompile(site: Path) -> None:
    engine, library = site / "minescope.zip", site / "python_stdlib.zip"
    _add_bytecode(engine, lambda name: name.endswith(".py"), keep_source=True)
    sys.path.insert(0, str(engine))
    loaded = {path.partition(".zip/")[2] for path in _files_loaded_by("minescope.api.handle")}
    _precompile_reader(site, library, loaded)
    _add_bytecode(library, lambda name: name in loaded, keep_source=False)


def _precompile_reader(site: Path, library: Path, compiled: set[str]) -> None:
    """NumPy's wheel stays as it was published, so its bytecode goes in vision.zip. So does that
    of the standard modules that only it needs, which would make the first download larger."""
    reader = site / "vision.zip"
    for packed in (site / "numpy.whl", reader):
        with ZipFile(packed) as archive:
            archive.extractall(READER)
    sys.path.insert(0, READER)
    sys.modules["minescope"].__path__.append(f"{READER}/minescope")
    files, standard = _files_in(reader), _files_in(library)
    for path in _files_loaded_by("minescope.vision.follow"):
        name = path.partition(".zip/")[2]
        if path.startswith(READER) and path.endswith(".py"):
            cached = importlib.util.cache_from_source(path).removeprefix(f"{READER}/")
            files[cached] = _bytecode(Path(path).read_bytes(), path)
        elif name in standard and name not in compiled and "/" not in name:
            files[f"{name}c"] = _bytecode(standard[name], name)
    _write(reader, files)


def _files_loaded_by(module: str) -> list[str]:
    importlib.import_module(module)
    return sorted({getattr(each, "__file__", None) or "" for each in list(sys.modules.values())})


def _add_bytecode(path: Path, wanted: Callable[[str], bool], keep_source: bool) -> None:
    files = _files_in(path)
    for name in list(filter(wanted, files)):
        files[f"{name}c"] = _bytecode(files[name] if keep_source else files.pop(name), name)
    _write(path, files)


def _bytecode(source: bytes, name: str) -> bytes:
    return PYC_HEADER + marshal.dumps(compile(source, name, "exec", dont_inherit=True))


def _files_in(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _write(path: Path, files: dict[str, bytes]) -> None:
    with ZipFile(path, "w") as archive:
        for name, content in files.items():
            # A bare ZipInfo has a fixed date, so the same source gives the same release.
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)


if __name__ == "__main__":
    precompile(Path("/site"))
