from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from minescope import Game, Layout, UnreadableBoard
from minescope.board.clicks import rehearse, timed_clicks
from minescope.board.history import history_of
from minescope.board.mouse import KINDS, Mouse, pack, unpack
from replaying import avf, read_game

LAYOUT = Layout.from_rows(["*..*", "...."])
PLACES = {"mine": (0, 0), "one": (1, 0), "safe": (0, 1), "outside": (5, 5)}
BEGIN = "one lc lr "


def counts(script, **settings):
    """A place moves the pointer, and any other word is an event there."""
    events = []
    for word in script.split():
        if word in PLACES:
            row, col = PLACES[word]
        else:
            events.append((0, word, 16 * col, 16 * row))
    _, clicks = timed_clicks(Game.from_layout(LAYOUT), Mouse(**settings), events)
    buttons = Counter(click.button for click in clicks if click.counted)
    return buttons["left"], buttons["right"], buttons["double"], sum(c.effective for c in clicks)


@pytest.mark.parametrize(
    ("script", "left_right_double_effective"),
    [
        (BEGIN + "lc lr outside lc lr", (3, 0, 0, 1)),
        (BEGIN + "rc lc lr rr", (1, 0, 1, 1)),
        (BEGIN + "rc rr mc mr", (1, 1, 1, 1)),
        (BEGIN + "outside rc one lc rr lr", (1, 0, 1, 1)),
        (BEGIN + "outside mc mr", (1, 0, 0, 1)),
        (BEGIN + "mine rc one lc lr rr", (1, 1, 1, 3)),
        (BEGIN + "mine rc rr rc rr rc rr", (1, 3, 0, 2)),
        (BEGIN + "safe rc rr one mc mr lc lr", (1, 1, 1, 2)),
        (BEGIN + "mine lc lr lc lr", (2, 0, 0, 1)),
        ("outside lc lr mine mc mr " + BEGIN, (1, 0, 0, 1)),
        ("mine rc rr " + BEGIN, (1, 1, 0, 2)),
        ("mine rc rr rc rr " + BEGIN + "mine rc", (1, 1, 0, 2)),
    ],
)
def test_clicks_are_counted_as_speed_players_count_them(script, left_right_double_effective):
    assert counts(script) == left_right_double_effective


def test_a_super_click_is_a_double():
    assert counts(BEGIN + "mine rc rr one lc lr", super_click=True) == (1, 1, 1, 3)


NUMBERS = st.integers(-(10**9), 10**9)


@given(st.lists(st.tuples(NUMBERS, st.sampled_from(KINDS), NUMBERS, NUMBERS)))
@example([(7 * at, "mv", at % 1000, -at) for at in range(20_000)])  # It is read in pieces.
def test_packed_events_read_back(events):
    assert unpack(pack(events)) == events


PIXELS = st.integers(-1, 70)


@given(st.lists(st.tuples(st.integers(0, 99), st.sampled_from(KINDS), PIXELS, PIXELS), min_size=9))
def test_a_rehearsal_ends_as_the_game_does_and_takes_as_long(events):
    rehearsed, played = Game.from_layout(LAYOUT), Game.from_layout(LAYOUT)
    ms = rehearse(rehearsed, Mouse(), events)
    timed, _ = timed_clicks(played, Mouse(), events)
    assert (rehearsed.position, rehearsed.status) == (played.position, played.status)
    assert ms == timed[-1][0]
    assert timed == sorted(timed, key=lambda event: event[0])


def test_stored_events_keep_their_meaning():
    assert unpack("-40lc24,18 40lr0,0 8mv1,-2 ") == [
        (-40, "lc", 24, 18),
        (0, "lr", 24, 18),
        (8, "mv", 25, 16),
    ]


def test_a_damaged_event_is_named():
    with pytest.raises(UnreadableBoard, match="Mouse event 2 "):
        unpack("0lc1,1 8xx1,2 0lr0,0")


def test_events_that_make_another_game_are_set_aside():
    record = read_game(avf())
    undone = history_of(replace(record, moves=record.moves[:2]))
    assert history_of(record).has_pointer
    assert not undone.has_pointer
    assert [click.action for click in undone.clicks] == ["open", "flag"]
