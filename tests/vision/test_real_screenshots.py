import json

import numpy as np
import pytest

from cases import shared_files
from minescope import Position, analyse
from minescope.vision.follow import Follower
from minescope.vision.picture import decode
from minescope.vision.read import read_picture, read_pixels


def truth_of(path):
    return Position.parse(path.with_suffix(".mine").read_text())


@pytest.mark.parametrize("path", shared_files("screenshots/*.*g", "screenshots/wild/*.*g"))
def test_a_whole_board_reads_cell_for_cell(path):
    truth, reading = truth_of(path), read_picture(path.read_bytes())
    assert reading.position.rows == truth.rows
    assert reading.position.mines in (truth.mines, None)
    assert (reading.ending == "lost") == path.stem.endswith("lost")
    assert not reading.clashing
    assert not reading.cut


@pytest.mark.parametrize("path", shared_files("screenshots/crops/*.*g"))
def test_a_crop_reads_and_no_cut_is_taken_for_a_border(path):
    rows = path.with_suffix(".mine").read_text().split()[1:]
    edges = json.loads(path.with_name("open-edges.json").read_text())[path.stem]
    reading = read_picture(path.read_bytes())
    assert reading.position.rows[: len(rows)] == rows  # A label may stop a row or two short.
    assert reading.question.open_edges >= set(edges) >= reading.cut
    assert reading.position.mines is None


@pytest.mark.parametrize("path", shared_files("screenshots/classic-arbiter-window.png"))
def test_a_cut_along_a_grid_line_proves_nothing_false(path):
    question = read_pixels(decode(path.read_bytes())[:446, :368]).question
    assert (question.open_edges, question.position.mines) == ({"right"}, None)
    assert (13, 9) not in analyse(question.position, density=0.2, open_edges=["right"]).safe


@pytest.mark.parametrize("path", shared_files("faults/pointer-over-a-flag.jpg"))
def test_the_total_follows_a_flag_under_the_pointer(path):
    truth = truth_of(path.parents[1] / "screenshots/jsminesweeper-endgame.jpg")
    reading = read_picture(path.read_bytes())
    wrong = np.argwhere(np.array([*map(list, truth.rows)]) != [*map(list, reading.position.rows)])
    assert {(5, 5), *map(tuple, wrong.tolist())} <= set(reading.doubtful)
    assert reading.question.from_counter
    assert reading.position.mines - reading.position.cells.count("F") + truth.cells.count("F") == 99


@pytest.mark.parametrize("folder", shared_files("screenshots/sequence"))
def test_a_real_game_is_followed(folder):
    follower, changes, latest = Follower(), [], None
    for path in sorted(folder.glob("*.png")):
        change, reading = follower.see(decode(path.read_bytes()))
        latest = reading or latest
        assert latest.position == truth_of(path)
        changes.append(change)
    assert changes == ["new game", "position", "position", "unchanged"] + ["position"] * 4
