import doctest
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("page", ["examples/README.md", "docs/proofs.md"])
def test_the_answers_shown_are_the_engines(page, monkeypatch):
    monkeypatch.chdir((ROOT / page).parent)
    options = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    results = doctest.testfile(
        str(ROOT / page), module_relative=False, optionflags=options, encoding="utf-8"
    )
    assert results.attempted
    assert not results.failed


def test_every_example_is_explained():
    readme = (ROOT / "examples" / "README.md").read_text("utf-8")
    for path in (ROOT / "examples").glob("*.mine"):
        assert f'load("{path.name}")' in readme
