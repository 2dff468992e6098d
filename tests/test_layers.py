"""Imports run one way, down the table in docs/architecture.md."""

import ast
import re
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src" / "minescope"
LAYERS = re.findall(r"^\| `(\w+)/`", (ROOT / "docs/architecture.md").read_text("utf-8"), re.M)
WITH_LIBRARIES = ("vision", "bench", "app", "cli")


def imports_in(layer):
    """The dotted name of everything that the folder imports, inside functions too."""
    for path in (PACKAGE / layer).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{path} has a relative import"
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_the_table_lists_every_folder():
    folders = {path.name for path in PACKAGE.iterdir() if path.is_dir()}
    assert set(LAYERS) == folders - {"__pycache__"}


@pytest.mark.parametrize("layer", LAYERS)
def test_a_folder_imports_only_from_rows_above_it(layer):
    above = ["board"] if layer == "formats" else LAYERS[: LAYERS.index(layer)]
    allowed = tuple(f"minescope.{folder}." for folder in [*above, layer])
    ours = [name for name in imports_in(layer) if name.startswith("minescope")]
    assert [name for name in ours if not f"{name}.".startswith(allowed)] == []


@pytest.mark.parametrize("layer", [layer for layer in LAYERS if layer not in WITH_LIBRARIES])
def test_the_engine_needs_only_the_standard_library(layer):
    packages = {name.partition(".")[0] for name in imports_in(layer)}
    assert packages - sys.stdlib_module_names <= {"minescope"}
