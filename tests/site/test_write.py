"""What goes into the site's folder. tests/web runs the real thing, Pyodide and all."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from minescope.site import SiteError, tools
from minescope.site import write as site
from minescope.site.write import INVENTORY, SiteFolder, engine_modules, write_site

CHECKOUT = Path(__file__).parents[2]


@pytest.fixture
def without_pyodide(monkeypatch):
    monkeypatch.setattr(site, "pack_engine", lambda _: {})


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != INVENTORY)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.mark.usefixtures("without_pyodide")
def test_every_page_has_the_policy_before_anything_it_governs(tmp_path):
    write_site(tmp_path)
    pages = {name: html for name, html in contents(tmp_path).items() if name.endswith(".html")}
    assert "index.html" in pages
    for name, html in pages.items():
        if not name.endswith("/screen.html"):
            assert b'<head>\n<meta http-equiv="Content-Security-Policy"' in html, name


@pytest.mark.usefixtures("without_pyodide")
def test_the_screens_are_written_unchanged_and_kept_for_offline_use(tmp_path):
    write_site(tmp_path)
    files = contents(tmp_path)
    screens = [name for name in files if name.endswith("/screen.html")]
    assert len(screens) == 4
    for name in screens:
        assert files[name] == (site.PACKAGE / "web" / name.partition("/")[2]).read_bytes()
        assert f'"{name}"'.encode() in files["service-worker.js"]


@pytest.mark.usefixtures("without_pyodide")
def test_the_site_has_no_way_to_reach_a_server(tmp_path):
    write_site(tmp_path)
    assert [name for name, content in contents(tmp_path).items() if b"/lanes/" in content] == []


def test_the_engine_is_the_checkouts_source_and_needs_only_the_standard_library(tmp_path):
    modules = engine_modules()
    assert all(modules[name] == (CHECKOUT / "src" / name).read_bytes() for name in modules)
    SiteFolder(tmp_path).write(modules)
    names = [name[:-3].removesuffix("/__init__") for name in modules if name.endswith(".py")]
    imports = "import " + ", ".join(name.replace("/", ".") for name in names)
    subprocess.run([sys.executable, "-E", "-S", "-c", imports], cwd=tmp_path, check=True)


def test_the_page_is_type_checked_against_the_pyodide_that_ships():
    pinned = json.loads((CHECKOUT / "package.json").read_text())["devDependencies"]
    assert pinned["pyodide"] == tools.PYODIDE_VERSION


def test_a_missing_npm_is_named_and_nothing_is_written(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SiteError, match="npm is not installed"):
        write_site(tmp_path / "site")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["index.html", ".hidden", INVENTORY])
def test_a_folder_of_other_files_is_refused(tmp_path, name):
    (tmp_path / name).write_text("theirs")
    with pytest.raises(SiteError, match="did not write"):
        write_site(tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["theirs"]


def test_a_file_is_not_a_folder(tmp_path):
    (tmp_path / "site").write_text("theirs")
    with pytest.raises(SiteError, match="Not a directory"):
        write_site(tmp_path / "site")


def test_a_new_release_replaces_our_files_and_keeps_the_owners(tmp_path):
    SiteFolder(tmp_path).write({"index.html": b"old", "gone/old.js": b"old"})
    (tmp_path / "CNAME").write_bytes(b"theirs")
    SiteFolder(tmp_path).write({"index.html": b"new"})
    assert contents(tmp_path) == {"index.html": b"new", "CNAME": b"theirs"}
    with pytest.raises(SiteError, match="CNAME"):
        SiteFolder(tmp_path).write({"index.html": b"newer", "CNAME": b"ours"})
    assert contents(tmp_path) == {"index.html": b"new", "CNAME": b"theirs"}


def test_an_inventory_cannot_reach_outside_its_folder(tmp_path):
    SiteFolder(tmp_path / "site").write({})
    (tmp_path / "site" / INVENTORY).write_text('{"version": 1, "files": ["../beside"]}')
    (tmp_path / "beside").write_bytes(b"theirs")
    SiteFolder(tmp_path / "site").write({})
    assert contents(tmp_path) == {"beside": b"theirs"}


def test_the_service_worker_changes_whenever_a_file_does():
    def worker(page):
        files = {"index.html": page, "service-worker.js": b"const RELEASE = null;"}
        return site.with_release(files)["service-worker.js"]

    assert worker(b"old") == worker(b"old") != worker(b"new")


@pytest.mark.usefixtures("without_pyodide")
def test_a_page_loads_its_scripts_and_styles_from_the_folder_of_its_release(tmp_path):
    write_site(tmp_path)
    (release,) = tmp_path.glob("release-*")
    for page in [tmp_path / "index.html", *tmp_path.glob("guide/*.html")]:
        for address in re.findall(r'(?:href|src)="([^"#]*)', page.read_text("utf-8")):
            target = (page.parent / address).resolve()
            assert target.exists(), address
            assert target.is_relative_to(release) == (target.suffix in (".css", ".js")), address


def test_a_numpy_that_is_not_the_pinned_one_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(tools, "_run", lambda *_: (tmp_path / "numpy-0.whl").write_bytes(b"other"))
    with pytest.raises(SiteError, match="SHA-256 differs"):
        tools.download_numpy(tmp_path)
