import pytest

from asking import ask
from cases import shared_files
from minescope.formats.record_json import to_json
from replaying import avf, read_game

RECORD = to_json(read_game(avf()))


def drawn(marks, changes):
    marks = list(marks)
    for change in changes:
        for cell, mark in zip(change["cells"], change["marks"], strict=True):
            marks[cell] = mark
    return "".join(marks)


def test_the_few_measures_that_matter_come_first_and_each_has_a_sentence():
    reply = ask("measures", record=RECORD)
    figures = reply["figures"]
    assert [each["text"] for each in figures[:4]] == ["1.50 s", "2 of 2", "1.33", "50%"]
    assert [each["main"] for each in figures] == [at < 4 for at in range(len(figures))]
    assert all(each["explanation"].count(".") == 1 for each in figures)
    assert reply["pauses"][0]["remark"]["lines"][0] == "A pause of 1.20 s, from 0.30 s"
    assert reply["clicks"].endswith("ZiNi clears the whole board in 2.")


def test_playback_has_the_pointer_the_pressed_cells_and_the_counters():
    reply = ask("playback", record=RECORD)
    assert (reply["start"], reply["end"], reply["ms"]) == ("HHHHHH", "F10110", 1500)
    assert [reply["pointer"][part][-1] for part in ("ms", "x", "y")] == [1500, 40, 8]
    assert reply["pressed"] == [
        [0, [3]],
        [0, []],
        [250, [1, 4]],
        [300, []],
        [1400, [2]],
        [1500, []],
    ]
    assert reply["clicks"][2] == {
        "ms": 300,
        "button": "double",
        "cell": 3,
        "step": 2,
        "wasted": False,
        "cells": [1, 4],
        "marks": "11",
        "counters": {"left": 1, "right": 1, "double": 1, "effective": 3, "solved": 1, "mines": 0},
    }


@pytest.mark.parametrize("path", shared_files("replays/*marks*", "replays/*preflags*"))
def test_playback_keeps_in_step_with_the_moves(path):
    record = to_json(read_game(path.read_bytes()))
    reply = ask("playback", record=record)
    for at, click in enumerate(reply["clicks"]):
        if click["step"] is not None:
            so_far = {**record, "moves": record["moves"][: click["step"] + 1]}
            position = ask("replay", record=so_far)["position"]
            assert drawn(reply["start"], reply["clicks"][: at + 1]) == "".join(position.split()[1:])


def test_zini_can_be_stepped_through():
    steps = ask("zini", record=RECORD)["steps"]
    assert drawn("HHHHHH", steps) == "H10110"
    assert [step["solved"] for step in steps] == [1, 2]


def test_a_game_is_written_as_rawvf():
    assert to_json(read_game(ask("rawvf", record=RECORD)["text"].encode())) == RECORD | {
        "source": "rawvf"
    }


def test_a_move_does_not_read_the_events():
    record = RECORD | {"moves": [], "mouse": {"square": 16, "events": "damaged"}}
    assert ask("move", record=record, gesture="press", cell=(1, 0))["action"] == "open"
    assert ask("playback", record=record)["error"]["kind"] == "unreadable"


def test_another_try_is_not_the_first_players_game():
    assert not ask("again", record=RECORD)["record"].keys() & {"mouse", "date", "source"}
