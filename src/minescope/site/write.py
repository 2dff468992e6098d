"""The static site: the page, Pyodide and the engine's own source, as files for any host."""

import hashlib
import json
import posixpath
import re
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from minescope.server.policy import SITE_POLICY
from minescope.site import SiteError
from minescope.site.tools import download_numpy, install_pyodide, run_in_pyodide

PACKAGE = Path(__file__).parents[1]
# `api` and all that it builds on. Each is shipped whole, and needs only the standard library.
ENGINE = ("board", "formats", "solver", "proofs", "players", "dealing", "coach", "api")

PYODIDE_FILES = [
    "minescope.zip",
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
]
# NumPy and `vision`. A visit downloads this folder only when it is given a picture.
READER = "reader"

WORKER = "service-worker.js"
PAGES = re.compile(r"index\.html|guide/[\w-]+\.html")
INVENTORY = ".minescope-site.json"


def write_site(folder: Path) -> None:
    """Write the site to a folder that is new, empty, or holds a site written earlier."""
    try:
        target = SiteFolder(folder)
        target.write(site_files())
    except OSError as error:
        raise SiteError(f"Cannot write the site to {folder}: {error.strerror}.") from error


def site_files() -> dict[str, bytes]:
    return with_release(_page_files() | pack_engine(engine_modules()))


def with_release(files: dict[str, bytes]) -> dict[str, bytes]:
    """The files as they are hosted. What a page loads goes in a folder named after the release.

    So no cache and no update can hand a tab a file of any other release than its own.
    """
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + files[name])
    release = f"release-{digest.hexdigest()[:16]}"
    hosted = {
        name if _has_fixed_address(name) else f"{release}/{name}": content
        for name, content in files.items()
    }
    for name in filter(PAGES.fullmatch, files):
        hosted[name] = _pointed_at(release, name, files[name].decode()).encode()
    reader = sorted(name for name in hosted if name.startswith(f"{release}/{READER}/"))
    first = sorted(hosted.keys() - {WORKER, *reader})
    listing = json.dumps({"id": release, "files": first, "reader": reader}).encode()
    hosted[WORKER] = re.sub(rb"(?<=const RELEASE = ).*;", lambda _: listing + b";", files[WORKER])
    return hosted


def _has_fixed_address(name: str) -> bool:
    return name in (WORKER, "icon.svg", "manifest.webmanifest") or bool(PAGES.fullmatch(name))


def _pointed_at(release: str, page: str, markup: str) -> str:
    folder = posixpath.dirname(page)

    def moved(address: re.Match[str]) -> str:
        return posixpath.relpath(posixpath.join(release, folder, address[0]), folder or ".")

    return re.sub(r'(?<==")[\w./-]+\.(?:css|js)(?=")', moved, markup)


def _page_files() -> dict[str, bytes]:
    files = _read(PACKAGE / "web", "*.*")
    del files["engine/server-transport.js"]
    files["engine/transport.js"] = files.pop("engine/worker-transport.js")
    policy = f'\n<meta http-equiv="Content-Security-Policy" content="{SITE_POLICY}">'.encode()
    for name in files:
        if PAGES.fullmatch(name):
            files[name] = files[name].replace(b"<head>", b"<head>" + policy, 1)
    return files


def engine_modules() -> dict[str, bytes]:
    files = _read(PACKAGE, "*.py") | _read(PACKAGE, "*.json")
    shipped = [name for name in files if name.partition("/")[0] in ("__init__.py", *ENGINE)]
    return {f"minescope/{name}": files[name] for name in shipped}


def _vision_modules() -> dict[str, bytes]:
    files = _read(PACKAGE / "vision", "*.py") | _read(PACKAGE / "vision", "*.npz")
    return {f"minescope/vision/{name}": content for name, content in files.items()}


def _read(folder: Path, pattern: str) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob(pattern) if not path.name.startswith("."))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def pack_engine(modules: dict[str, bytes]) -> dict[str, bytes]:
    """The files, by name, that a browser needs to run the given modules and to read pictures."""
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        package = install_pyodide(folder)
        (package / "numpy.whl").write_bytes(download_numpy(folder))
        for name, sources in (("minescope.zip", modules), ("vision.zip", _vision_modules())):
            with ZipFile(package / name, "w") as archive:
                for path, source in sources.items():
                    archive.writestr(path, source)
        run_in_pyodide(folder, Path(__file__).with_name("precompile.py").read_text("utf-8"))
        names = [f"pyodide/{name}" for name in PYODIDE_FILES]
        names += [f"{READER}/numpy.whl", f"{READER}/vision.zip"]
        return {name: (package / posixpath.basename(name)).read_bytes() for name in names}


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
        for folder in sorted({up for name in self._ours for up in Path(name).parents[:-1]})[::-1]:
            with suppress(OSError):  # Its owner has put something in it.
                (self._path / folder).rmdir()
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
