"""Pyodide, the browser's Python: taken from its npm package, and packed with the engine."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from minescope.app.errors import AppError

VERSION = "314.0.8"
NEEDED = [
    "minescope.zip",
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
]
PRECOMPILE = """
const fail = (error) => { console.error(error.message); process.exit(1); };
import("pyodide").then(async ({ loadPyodide }) => {
  const pyodide = await loadPyodide();
  pyodide.mountNodeFS("/site", "node_modules/pyodide");
  pyodide.runPython(process.argv[1]);
}).catch(fail);
"""


def pack_engine(modules: dict[str, bytes]) -> dict[str, bytes]:
    """The files, by name, that a browser needs to run the given Python modules."""
    with TemporaryDirectory() as folder:
        # With --prefer-offline, npm's own cache saves every download but the first.
        flags = ["--prefer-offline", "--ignore-scripts", "--no-audit", "--prefix", folder]
        _run(folder, "npm", "install", *flags, f"pyodide@{VERSION}")
        package = Path(folder, "node_modules", "pyodide")
        with ZipFile(package / "minescope.zip", "w") as archive:
            for name, source in modules.items():
                archive.writestr(name, source)
        script = Path(__file__).with_name("precompile.py").read_text("utf-8")
        _run(folder, "node", "--eval", PRECOMPILE, script)
        return {name: (package / name).read_bytes() for name in NEEDED}


def _run(folder: str, program: str, *arguments: str) -> None:
    path = shutil.which(program)
    if path is None:
        raise AppError(
            f"The static site takes Pyodide from npm, but {program} is not installed. "
            "Install Node.js, which includes npm, and try again."
        )
    run = subprocess.run([path, *arguments], cwd=folder, capture_output=True, errors="replace")
    if run.returncode != 0:
        raise AppError(f"{program} could not prepare Pyodide {VERSION}:\n{run.stderr.strip()}")
