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


def precompile(site: Path) -> None:
    engine, library = site / "minescope.zip", site / "python_stdlib.zip"
    _add_bytecode(engine, lambda name: name.endswith(".py"), keep_source=True)
    sys.path.insert(0, str(engine))
    importlib.import_module("minescope.api.handle")
    paths = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
    loaded = {path.partition(".zip/")[2] for path in paths}
    _add_bytecode(library, lambda name: name in loaded, keep_source=False)


def _add_bytecode(path: Path, wanted: Callable[[str], bool], keep_source: bool) -> None:
    with ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    for name in list(filter(wanted, files)):
        source = files[name] if keep_source else files.pop(name)
        code = compile(source, name, "exec", dont_inherit=True)
        files[f"{name}c"] = PYC_HEADER + marshal.dumps(code)
    with ZipFile(path, "w") as archive:
        for name, content in files.items():
            # A bare ZipInfo has a fixed date, so the same source gives the same release.
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)


if __name__ == "__main__":
    precompile(Path("/site"))
