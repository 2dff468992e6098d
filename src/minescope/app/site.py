"""The static site: the page, Pyodide and the engine's own source, as files for any host."""

import hashlib
import io
import json
import re
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from minescope.app.errors import AppError
from minescope.app.policy import SITE_POLICY
from minescope.app.pyodide import runtime_files
from minescope.app.site_folder import SiteFolder

PACKAGE = Path(__file__).parents[1]
# Modules that the browser has no use for, or that need more than the standard library.
LEFT_OUT = re.compile(
    r"cli/|bench/|__main__|vision/(?!__init__)"
    r"|app/(errors|policy|pool|pyodide|responder|routes|server|site|site_folder)\.py"
)


def write_site(folder: Path) -> None:
    """Write the site to a folder that is new, empty, or holds a site written earlier."""
    try:
        target = SiteFolder(folder)
        target.write(site_files())
    except OSError as error:
        raise AppError(f"Cannot write the site to {folder}: {error.strerror}.") from error


def site_files() -> dict[str, bytes]:
    files = _page_files()
    files |= {f"pyodide/{name}": content for name, content in runtime_files().items()}
    files["minescope.zip"] = _engine_archive()
    return with_release(files)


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


def _engine_archive() -> bytes:
    archive = io.BytesIO()
    with ZipFile(archive, "w") as modules:
        for name, source in _read(PACKAGE, "*.py").items():
            if not LEFT_OUT.match(name):
                # A bare ZipInfo has a fixed date, so the same source gives the same release.
                modules.writestr(ZipInfo(f"minescope/{name}"), source, ZIP_DEFLATED)
    return archive.getvalue()


def _read(folder: Path, pattern: str) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob(pattern) if not path.name.startswith("."))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
