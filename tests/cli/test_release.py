"""A program written against release 0.1.0 runs unchanged, and its seeds deal the same boards.

Commit eedd7af made every sample: its page's requests wrote the records and links, and its command
line printed the rest. Never make them again with later code. Where a value is free to change, as
wording is, `pinned/release.jsonl` has only its type, as in "<str>".
"""

import hashlib
import json
from pathlib import Path

import pytest

from pinning import cases

RUNS = cases("release.jsonl")
DEALS = {
    "--level expert": "6036d5aa16",
    "--level expert --start opening": "0ced79833e",
    "--level 1x9x2": "236877bcb4",
    "--level expert --no-guess": "8b9ff12f80",
    "--level 8x8x20 --no-guess": "236c2ff929",
    "--level medium --no-guess --hardest patterns": "a1565557b4",
    "--level medium --no-guess --hardest rules": "25e4a6dfb6",
}


def assert_holds(now, then):
    """Objects may have gained keys."""
    if isinstance(then, dict):
        for key in then:
            assert_holds(now[key], then[key])
    elif isinstance(then, list):
        for pair in zip(now, then, strict=True):
            assert_holds(*pair)
    elif then != f"<{type(now).__name__}>":
        assert (type(now), now) == (type(then), pytest.approx(then))


@pytest.mark.parametrize("run", RUNS.values(), ids=RUNS)
def test_a_command_answers_as_it_did(cli, run):
    Path("input").write_text(run.get("input", ""), "utf-8")
    ran = cli(*run["run"].split())
    assert ran.status == run["status"]
    assert_holds(ran.json if "--json" in run["run"] else ran.out, run["out"])


@pytest.mark.parametrize("options", DEALS)
def test_a_seed_deals_the_same_board(cli, options):
    lines = cli("generate", *options.split(), "--seed", 2**53 - 12, "--count", 8, "--json").out
    boards = [[b["layout"], b["start"], b["hardest"]] for b in map(json.loads, lines.splitlines())]
    assert hashlib.sha256(json.dumps(boards).encode()).hexdigest()[:10] == DEALS[options]
