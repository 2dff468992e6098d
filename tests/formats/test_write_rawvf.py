from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cases import shared_files
from minescope import Layout, Position, UnreadableBoard
from minescope.board.history import history_of
from minescope.board.level import Level
from minescope.board.mouse import Mouse
from minescope.board.record import Record, TimedMove
from minescope.coach.measures import measure
from minescope.formats.replays.write_rawvf import write_rawvf
from replaying import avf, read_game

LAYOUT = Layout.from_rows(["*...", "....", "..*."])
MOVES = st.lists(
    st.tuples(
        st.sampled_from(["open", "flag", "unflag", "chord"]), st.integers(0, 2), st.integers(0, 3)
    ),
    min_size=1,
    max_size=12,
)


def read_back(record):
    return read_game(write_rawvf(record).encode())


@pytest.mark.parametrize("path", shared_files("replays/*vf", "replays/*.rmv", "replays/more/*vf"))
def test_a_real_replay_reads_back_whole(path):
    record = read_game(path.read_bytes())
    assert read_back(record) == replace(record, source="rawvf")


@given(MOVES, st.sampled_from([None, "H1HHHHHHHHHH", "FH0HH2HHHHHH"]), st.booleans())
def test_any_moves_read_back_with_their_measures(moves, initial, seeded):
    record = Record(Level(4, 3, 2), layout=LAYOUT, initial=initial and Position(4, 3, 2, initial))
    if seeded:
        record, moves = Record(record.level, seed=3), [*moves[:2], ("open", 1, 1), *moves[2:]]
    game, timed = record.new_game(), []
    for at, move in enumerate(moves):
        if game.status == "playing":
            game.play(*move)
            timed.append(TimedMove(*move, 170 * at))
    record = replace(record, moves=tuple(timed))
    if game.layout:
        again = read_back(record)
        assert (again.replay().moves, again.initial) == (game.moves, record.initial)
        assert measure(history_of(again)) == measure(history_of(record))


def test_other_programs_are_led_to_a_starting_position():
    initial = Position(4, 3, 2, "F1HHH2HHHHHH")
    record = Record(Level(4, 3, 2), layout=LAYOUT, initial=initial)
    record = replace(record, moves=(TimedMove("open", 1, 0, 0),))
    lines = write_rawvf(record).splitlines()
    theirs = read_game("\n".join(line for line in lines if not line.startswith("Start")).encode())
    assert theirs.replay().position == record.replay().position


def test_a_name_cannot_add_a_line():
    record = replace(read_game(avf()), player="é\nMode: cheat\r\u2028Board:\x1b")
    assert read_back(record).player == "é Mode: cheat  Board:"


def test_a_game_with_no_mines_dealt_is_refused():
    with pytest.raises(UnreadableBoard, match="not begun"):
        write_rawvf(Record(Level(9, 9, 10), moves=(TimedMove("flag", 0, 0, 0),)))


def test_idle_clicks_that_are_not_among_the_moves_still_count():
    mouse = Mouse("0lc24,8 0lr0,0 5000lc0,0 0lr0,0 900mv5,0")
    record = Record(Level(4, 3, 2), layout=LAYOUT, moves=(TimedMove("open", 0, 1, 0),), mouse=mouse)
    measures = measure(history_of(record))
    assert (measures.clicks, measures.seconds) == (2, 0)
    assert measure(history_of(read_back(record))) == measures
