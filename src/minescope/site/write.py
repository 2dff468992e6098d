"""The static site: the page, Pyodide and the engine's own source, as files for any host."""

import hashlib
import json
import re
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from minescope.server.policy import SITE_POLICY
from minescope.site import SiteError

PACKAGE = Path(__file__).parents[1]
# `api` and all that it builds on. Each is shipped whole, and needs only the standard library.
ENGINE = ("board", "formats", "solver", "proofs", "players", "dealing", "coach", "api")

PYODIDE_VERSION = "314.0.8"
PYODIDE_FILES = [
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

INVENTORY = ".minescope-site.json"


def write_site(folder: Path) -> None:
    """Write the site to a folder that is new, empty, or holds a site written earlier."""
    try:
        target = SiteFolder(folder)
        target.write(site_files())
    except OSError as error:
        raise SiteError(f"Cannot write the site to {folder}: {error.strerror}.") from error


def site_files() -> dict[str, bytes]:
    engine = {f"pyodide/{name}": content for name, content in pack_engine(engine_modules()).items()}
    return with_release(_page_files() | engine)


def with_release(files: dict[str, bytes]) -> dict[str, bytes]:
    """The files, with a service worker that lists the others and changes whenever they do."""
    names = sorted(files.keys() - {"service-worker.js"})
    digest = hashlib.sha256()
    for name in names:
        digest.update(name.encode() + files[name])
    release = json.dumps({"id": digest.hexdigest()[:16], "files": names}).encode()
    worker = re.sub(
        rb"(?<=const RELEASE = ).*;", lambda _: release + b";", files["service-worker.js"]
    )
    return files | {"service-worker.js": worker}


def _page_files() -> dict[str, bytes]:
    files = _read(PACKAGE / "web", "*.*")
    del files["engine/server-transport.js"]
    files["engine/transport.js"] = files.pop("engine/worker-transport.js")
    policy = f'\n<meta http-equiv="Content-Security-Policy" content="{SITE_POLICY}">'.encode()
    for name in files:
        if name.endswith(".html"):
            files[name] = files[name].replace(b"<head>", b"<head>" + policy, 1)
    return files


def engine_modules() -> dict[str, bytes]:
    files = _read(PACKAGE, "*.py") | _read(PACKAGE, "*.json")
    shipped = [name for name in files if name.partition("/")[0] in ("__init__.py", *ENGINE)]
    return {f"minescope/{name}": files[name] for name in shipped}


def _read(folder: Path, pattern: str) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob(pattern) if not path.name.startswith("."))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def pack_engine(modules: dict[str, bytes]) -> dict[str, bytes]:
    """The files, by name, that a browser needs to run the given Python modules."""
    with TemporaryDirectory() as folder:
        # With --prefer-offline, npm's own cache saves every download but the first.
        flags = ["--prefer-offline", "--ignore-scripts", "--no-audit", "--prefix", folder]
        _run(folder, "npm", "install", *flags, f"pyodide@{PYODIDE_VERSION}")
        package = Path(folder, "node_modules", "pyodide")
        with ZipFile(package / "minescope.zip", "w") as archive:
            for name, source in modules.items():
                archive.writestr(name, source)
        script = Path(__file__).with_name("precompile.py").read_text("utf-8")
        _run(folder, "node", "--eval", PRECOMPILE, script)
        return {name: (package / name).read_bytes() for name in PYODIDE_FILES}


def _run(folder: str, program: str, *arguments: str) -> None:
    path = shutil.which(program)
    if path is None:
        raise SiteError(
            f"The static site takes Pyodide from npm, but {program} is not installed. "
            "Install Node.js, which includes npm, and try again."
        )
    run = subprocess.run([path, *arguments], cwd=folder, capture_output=True, errors="replace")
    if run.returncode != 0:
        raise SiteError(
            f"{program} could not prepare Pyodide {PYODIDE_VERSION}:\n{run.stderr.strip()}"
        )


class SiteFolder:
    def __init__(self, path: Path) -> None:
        """Raises SiteError unless the folder is absent, empty, or holds a site written earlier."""
        self._path = path
        self._ours = self._read_inventory() if path.exists() and any(path.iterdir()) else set()

    def write(self, files: dict[str, bytes]) -> None:
        """Replace the last release. What its owner added, such as .git or CNAME, stays."""
        for name in sorted(files.keys() - self._ours):
            if (self._path / name).exists():
                raise SiteError(f"minescope did not write {self._path / name}. Move it away first.")
        self._path.mkdir(parents=True, exist_ok=True)
        # Listed first, so that an interrupted run can simply be repeated.
        self._write_inventory(self._ours | files.keys())
        for name in self._ours:
            (self._path / name).unlink(missing_ok=True)
        for name, content in files.items():
            (self._path / name).parent.mkdir(parents=True, exist_ok=True)
            (self._path / name).write_bytes(content)
        self._write_inventory(set(files))

    def _read_inventory(self) -> set[str]:
        try:
            listed = set(json.loads((self._path / INVENTORY).read_bytes())["files"])
        except (FileNotFoundError, ValueError, KeyError, TypeError):
            raise SiteError(
                f"{self._path} holds files that minescope did not write. "
                "Choose a new or empty folder."
            ) from None
        # Only what is really inside the folder, whatever the inventory says.
        return listed & {path.relative_to(self._path).as_posix() for path in self._path.rglob("*")}

    def _write_inventory(self, names: set[str]) -> None:
        inventory = json.dumps({"version": 1, "files": sorted(names)}, indent=1)
        (self._path / INVENTORY).write_text(inventory)
