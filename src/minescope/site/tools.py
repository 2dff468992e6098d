"""Running the programs that fetch and prepare what the site is made of."""

import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

from minescope.site import SiteError

PYODIDE_VERSION = "314.0.8"
# NumPy's own build for that Pyodide's Python and platform.
NUMPY_VERSION = "2.6.0rc1"
NUMPY_TAGS = ["--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32"]
NUMPY_SHA256 = "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"

_IN_PYODIDE = """
const fail = (error) => { console.error(error.message); process.exit(1); };
import("pyodide").then(async ({ loadPyodide }) => {
  const pyodide = await loadPyodide();
  pyodide.mountNodeFS("/site", "node_modules/pyodide");
  pyodide.runPython(process.argv[1]);
}).catch(fail);
"""


def install_pyodide(folder: Path) -> Path:
    """The folder that holds its files."""
    # With --prefer-offline, npm's own cache saves every download but the first.
    flags = ["--prefer-offline", "--ignore-scripts", "--no-audit", "--prefix", str(folder)]
    _run_node_tool(folder, "npm", "install", *flags, f"pyodide@{PYODIDE_VERSION}")
    return folder / "node_modules" / "pyodide"


def run_in_pyodide(folder: Path, script: str) -> None:
    """The script sees Pyodide's own folder as /site."""
    _run_node_tool(folder, "node", "--eval", _IN_PYODIDE, script)


def download_numpy(folder: Path) -> bytes:
    """The wheel, from whichever index pip is set to use."""
    flags = ["--no-deps", "--only-binary=:all:", "--disable-pip-version-check", *NUMPY_TAGS]
    pip = [sys.executable, "-m", "pip", "download", "--dest", str(folder), *flags]
    _run(folder, [*pip, f"numpy=={NUMPY_VERSION}"], f"pip could not fetch NumPy {NUMPY_VERSION}")
    wheel = next(folder.glob("numpy-*.whl")).read_bytes()
    if sha256(wheel).hexdigest() != NUMPY_SHA256:
        raise SiteError(
            f"The NumPy {NUMPY_VERSION} that pip fetched is not the one that minescope pins: "
            "its SHA-256 differs."
        )
    return wheel


def _run_node_tool(folder: Path, program: str, *arguments: str) -> None:
    path = shutil.which(program)
    if path is None:
        raise SiteError(
            f"The static site takes Pyodide from npm, but {program} is not installed. "
            "Install Node.js, which includes npm, and try again."
        )
    _run(folder, [path, *arguments], f"{program} could not prepare Pyodide {PYODIDE_VERSION}")


def _run(folder: Path, command: list[str], failure: str) -> None:
    run = subprocess.run(command, cwd=folder, capture_output=True, errors="replace")
    if run.returncode != 0:
        raise SiteError(f"{failure}:\n{run.stderr.strip()}")
