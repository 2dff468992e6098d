"""ms_toollib, the Rust solver that the benchmarks run beside, and the positions that they share."""

import json
from pathlib import Path

import ms_toollib

from minescope import Position

CASES = Path(__file__).resolve().parents[2] / "shared" / "cases"


def shared_positions(name):
    """The named positions of a shared case file; none when it is absent."""
    path = CASES / name
    cases = map(json.loads, path.read_text("utf-8").splitlines()) if path.exists() else []
    return {case["name"]: Position.parse(case["position"]) for case in cases}


def peer_analysis(position):
    """A function that has the peer analyse the position. Converting the board is not timed."""
    board = [[int(mark) if mark.isdigit() else 10 for mark in row] for row in position.rows]
    return lambda: ms_toollib.cal_probability_onboard(board, position.mines)
