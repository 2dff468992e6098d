"""Imports run one way, down the table in docs/architecture.md, and never in a circle."""

import ast
import re
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from minescope.site.write import ENGINE

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src" / "minescope"
FOLDERS = re.findall(r"^\| `(\w+)/`", (ROOT / "docs/architecture.md").read_text("utf-8"), re.M)
LAYERS = [folder for folder in FOLDERS if folder != "web"]  # The page holds no Python.
# The one exception: `Position.parse` and the notebook pictures are public.
PARSE_AND_PICTURE = {
    "minescope.board.position": {"minescope.formats.text.read", "minescope.formats.svg"},
    "minescope.solver.analysis": {"minescope.formats.svg"},
}


def module_name(path):
    return ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(
        ".__init__"
    )


SOURCES = {module_name(path): ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py")}


def imports_of(module):
    """The modules that it imports, inside functions too."""
    found = set()
    for node in ast.walk(SOURCES[module]):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            names = [f"{node.module}.{alias.name}" for alias in node.names]
            found |= {name if name in SOURCES else node.module for name in names}
    return found - PARSE_AND_PICTURE.get(module, set())


def imports_in(layer):
    modules = [module for module in SOURCES if f"{module}.".startswith(f"minescope.{layer}.")]
    assert modules
    return set().union(*map(imports_of, modules))


def folders_in(parent):
    return {path.name for path in parent.iterdir() if path.is_dir()} - {"__pycache__"}


def test_the_table_lists_every_folder():
    assert set(FOLDERS) == folders_in(PACKAGE)


def test_the_tests_mirror_the_folders():
    assert folders_in(ROOT / "tests") == {*FOLDERS, "pinned", "training"}


@pytest.mark.parametrize("layer", LAYERS)
def test_a_folder_imports_only_from_rows_above_it(layer):
    allowed = tuple(f"minescope.{folder}." for folder in LAYERS[: LAYERS.index(layer) + 1])
    ours = [name for name in imports_in(layer) if name.startswith("minescope")]
    assert [name for name in ours if not f"{name}.".startswith(allowed)] == []


def test_no_files_import_each_other_in_a_circle():
    TopologicalSorter({module: imports_of(module) for module in SOURCES}).prepare()


@pytest.mark.parametrize("layer", ENGINE)
def test_the_engine_needs_only_the_standard_library(layer):
    packages = {name.partition(".")[0] for name in imports_in(layer)}
    # Only type checkers import mypy_extensions. The tab, which has none, holds that to be true.
    assert packages - sys.stdlib_module_names - {"mypy_extensions"} == {"minescope"}


@pytest.mark.parametrize("init", sorted(PACKAGE.glob("*/**/__init__.py")), ids=module_name)
def test_a_package_says_where_each_of_its_files_comes_in(init):
    guide = ast.get_docstring(SOURCES[module_name(init)])
    named = re.findall(r"^([\w, ]+?)/?  ", guide, re.M) + re.findall(r"`(\w+)/?`", guide)
    files = {path.stem for path in init.parent.glob("*.py")} - {"__init__"}
    assert files - set(", ".join(named).split(", ")) == set()
