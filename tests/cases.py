"""The shared cases, which live beside the checkout and not in it."""

import json
from pathlib import Path

import pytest

CASES = Path(__file__).resolve().parents[2] / "shared" / "cases"
ABSENT = [pytest.param(None, marks=pytest.mark.skip(reason="../shared/cases is absent"))]


def shared_lines(name):
    """Test parameters: the objects in a .jsonl file."""
    if not CASES.is_dir():
        return ABSENT
    cases = [json.loads(line) for line in (CASES / name).read_text("utf-8").splitlines()]
    return [pytest.param(case, id=case.get("name", str(at))) for at, case in enumerate(cases)]


def shared_files(*patterns):
    """Test parameters: the paths that match the glob patterns."""
    if not CASES.is_dir():
        return ABSENT
    paths = sorted(path for pattern in patterns for path in CASES.glob(pattern))
    return [pytest.param(path, id=path.name) for path in paths]
