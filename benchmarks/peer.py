"""ms_toollib, the Rust solver that the benchmarks run beside."""

import ms_toollib


def peer_analysis(position):
    """A function that has the peer analyse the position. Converting the board is not timed."""
    board = [[int(mark) if mark.isdigit() else 10 for mark in row] for row in position.rows]
    return lambda: ms_toollib.cal_probability_onboard(board, position.mines)
