"""Pyodide, the browser's Python, as its npm package ships it."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from minescope.app.errors import AppError

VERSION = "314.0.8"
RUNTIME = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
]


def runtime_files() -> dict[str, bytes]:
    """What a browser needs to start Pyodide, by name. npm's own cache saves a second download."""
    with TemporaryDirectory() as folder:
        flags = ["--prefer-offline", "--ignore-scripts", "--no-audit", "--prefix", folder]
        _run("npm", "install", *flags, f"pyodide@{VERSION}")
        package = Path(folder, "node_modules", "pyodide")
        return {name: (package / name).read_bytes() for name in RUNTIME}


def _run(program: str, *arguments: str) -> None:
    path = shutil.which(program)
    if path is None:
        raise AppError(
            f"The static site takes Pyodide from npm, but {program} is not installed. "
            "Install Node.js, which includes npm, and try again."
        )
    run = subprocess.run([path, *arguments], capture_output=True, text=True, errors="replace")
    if run.returncode != 0:
        raise AppError(f"{program} could not prepare Pyodide {VERSION}:\n{run.stderr.strip()}")
