import json
from dataclasses import replace

import pytest

from minescope import Layout, Position, UnreadableBoard
from minescope.board.level import Level
from minescope.board.mouse import Mouse
from minescope.board.record import Record, TimedMove
from minescope.formats.record_json import from_json, to_json

MOVES = (TimedMove("flag", 0, 0, 0), TimedMove("chord", 1, 0, 950))
SEEDED = Record(Level(9, 9, 10), seed=7, start="opening", moves=MOVES)
FIXED = Record(
    Level(3, 2, 1),
    layout=Layout.from_rows(["*..", "..."]),
    initial=Position(3, 2, 1, "HHH1HH"),
    moves=MOVES,
    assisted=True,
    first=(1, 2),
    hardest="rules",
)
TIMED = replace(
    FIXED,
    date="2026-01-03T16:53:33Z",
    player="<b>",
    source="minescope",
    mouse=Mouse("0rc8,8 90rr0,0 860mr0,16", super_click=True),
)


@pytest.mark.parametrize("record", [SEEDED, TIMED])
def test_a_record_reads_back_equal(record):
    assert from_json(json.loads(json.dumps(to_json(record)))) == record


def test_a_stored_seeded_record_of_version_1_opens_on_the_same_mines():
    stored = json.loads("""{"format": "minescope-game", "version": 1, "width": 5, "height": 4,
        "mines": 3, "seed": 7, "start": "opening", "assisted": false,
        "moves": [["open", 0, 0, 0], ["flag", 0, 2, 950]]}""")
    game = from_json(stored).replay()
    assert game.layout.rows == ["..*..", "...*.", ".*...", "....."]
    assert game.position.rows == ["01FHH", "12HHH", "HHHHH", "HHHHH"]
    assert to_json(from_json(stored)) == stored


def test_a_stored_fixed_record_of_version_1_opens():
    stored = json.loads("""{"format": "minescope-game", "version": 1, "width": 3, "height": 2,
        "mines": 1, "seed": 0, "start": "classic", "layout": ["*..", "..."],
        "initial": ["HHH", "1HH"], "first": [1, 2], "hardest": "rules", "assisted": true,
        "moves": [["flag", 0, 0, 0], ["chord", 1, 0, 950]]}""")
    assert (from_json(stored), to_json(FIXED)) == (FIXED, stored)


def test_an_optional_field_may_be_null():
    nulls = dict.fromkeys(["start", "layout", "initial", "first", "hardest", "assisted"])
    assert from_json(to_json(SEEDED) | nulls) == Record(SEEDED.level, SEEDED.seed, moves=MOVES)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"format": "chess"}, "not a game record"),
        ({"version": 2}, "version 2"),
        ({"width": True}, 'whole number for "width"'),
        ({"width": 201}, "limit is 200×200"),
        ({"mines": 2}, "its layout has 1"),
        ({"layout": ["*.."]}, "2 rows of 3 marks"),
        ({"layout": None, "seed": None}, '"seed"'),
        ({"layout": None}, 'needs a "layout"'),
        ({"initial": ["HHH", "2HH"]}, "row 2, column 1 does not fit"),
        ({"first": [0, 0]}, "holds a mine"),
        ({"date": "yesterday"}, "ISO 8601"),
        ({"mouse": {"square": 0, "events": ""}}, '"square"'),
        ({"mouse": {"square": 16, "events": []}}, 'text for "events"'),
        ({"start": "easy"}, "'classic' or 'opening'"),
        ({"moves": [["open", 2, 0, 0]]}, "Move 1 .* 3×2 board"),
        ({"moves": [["dig", 0, 0, 0]]}, "Move 1 .* not open, flag"),
        ({"moves": [["flag", 0, 0, 5], ["open", 0, 1, 4]]}, "Move 2 .* timed before"),
    ],
)
def test_damage_is_named(damage, cause):
    with pytest.raises(UnreadableBoard, match=cause):
        from_json(to_json(FIXED) | damage)


def test_a_date_as_javascript_writes_it_is_kept_to_the_second():
    assert from_json(to_json(FIXED) | {"date": "2026-01-03T16:53:33.120Z"}).date == TIMED.date
