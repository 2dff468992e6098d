"""The static site: the page, Pyodide and the engine's own source, as files for any host."""

import hashlib
import json
import re
from pathlib import Path

from minescope.app.errors import AppError
from minescope.app.policy import SITE_POLICY
from minescope.app.pyodide import pack_engine
from minescope.app.site_folder import SiteFolder

PACKAGE = Path(__file__).parents[1]
# Modules that the browser has no use for, or that need more than the standard library.
LEFT_OUT = re.compile(
    r"cli/|bench/|__main__|vision/(?!__init__)"
    r"|app/(errors|policy|pool|precompile|pyodide|responder|routes|server|site|site_folder)\.py"
)


def write_site(folder: Path) -> None:
    """Write the site to a folder that is new, empty, or holds a site written earlier."""
    try:
        target = SiteFolder(folder)
        target.write(site_files())
    except OSError as error:
        raise AppError(f"Cannot write the site to {folder}: {error.strerror}.") from error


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
    modules = _read(PACKAGE, "*.py") | _read(PACKAGE, "weights.json")
    return {f"minescope/{name}": modules[name] for name in modules if not LEFT_OUT.match(name)}


def _read(folder: Path, pattern: str) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob(pattern) if not path.name.startswith("."))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
