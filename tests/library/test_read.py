import json
from pathlib import Path

import pytest

import minescope
from minescope import Layout, Position, Record, UnreadableBoard, read
from minescope.cli import run
from replaying import avf, evf, evfs, rawvf
from skins import SKINS, draw_board, draw_window, played, saved

TEXT = "3x2x2\n121\nHHH\n"


def test_a_path_its_bytes_and_its_text_are_read_alike(tmp_path):
    (path := tmp_path / "board.mine").write_text(TEXT, encoding="utf-8-sig")
    sources = [path, str(path), path.read_bytes(), TEXT, "#analyse?v=1&board=3x2x2-121-HHH"]
    assert {read(source) for source in sources} == {Position.parse(TEXT)}


def test_mines_alone_are_a_layout():
    layout = Layout.from_rows(["*..", "..."])
    assert read("*..\n...") == read(bytes([3, 2, 0, 1, 0, 0])) == layout


def test_a_replay_is_a_record_as_bytes_or_as_text():
    assert isinstance(read(avf()), Record)
    assert read(rawvf().decode()) == read(rawvf())


def test_a_picture_is_a_position_with_its_counters_total():
    position, skin = played(12, 9, 20), SKINS["classic"]
    counter = f"{20 - position.cells.count('F'):03}"
    assert read(saved(draw_window(position.rows, skin, 24, counter))) == position
    with pytest.warns(UserWarning, match="part of a board"):
        assert read(saved(draw_board(position.rows, skin))).mines is None


@pytest.mark.parametrize(
    ("source", "notice"),
    [
        ("#analyse?v=1&board=3x2-121-HHH&density=0.2&edges=left", r"open_edges=\['left'\]|=0.2"),
        (evfs(evf(), evf()), "2 games"),
    ],
    ids=["part of a board", "set of games"],
)
def test_what_the_result_cannot_hold_is_a_warning(source, notice):
    with pytest.warns(UserWarning, match=notice):
        read(source)


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("games/absent.avf", FileNotFoundError),
        (Path("absent"), FileNotFoundError),
        ("", UnreadableBoard),
        ("no board\0here", UnreadableBoard),
        ("? 1\n" * 300_000, UnreadableBoard),
        (avf()[:-40], UnreadableBoard),
        (b"\x89PNG\r\n\x1a\n", UnreadableBoard),
        (0, TypeError),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_bad_input_gets_an_error(source, error):
    with pytest.raises(error):
        read(source)


def test_a_review_has_the_keys_and_values_of_the_command(tmp_path, capsys):
    (path := tmp_path / "game.avf").write_bytes(avf())
    assert run(["review", str(path), "--json"]) == 0
    review = minescope.review(read(path))
    assert json.loads(json.dumps(review, default=vars)) == json.loads(capsys.readouterr().out)
    assert review.moves[0].verdict == "free"


def test_only_a_record_is_reviewed():
    with pytest.raises(UnreadableBoard, match="not a Position"):
        minescope.review(read(TEXT))
