"""A position keeps its assumptions wherever it goes, and a link to a game names one board."""

import json
from base64 import b64encode
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from asking import ask
from brute import positions
from minescope import Game, Layout, Position, UnreadableBoard
from minescope.api.messages import question_fields
from minescope.board.edges import SIDES
from minescope.board.level import Level
from minescope.board.question import Question
from minescope.board.record import Record, TimedMove
from minescope.formats.read import open_board
from minescope.formats.record_json import to_json
from minescope.formats.share import challenge_link, mine_file
from pinning import command
from sketch import board

ADDRESS = "https://example.org/"
MOVES = (TimedMove("flag", 0, 0, 0), TimedMove("open", 0, 0, 0), TimedMove("open", 1, 2, 0))
LAYOUT = Layout.from_rows(["....", "*...", "...*"])
GAMES = {
    "seeded": Record(Level(9, 9, 10), 2**53 - 1, "opening", moves=MOVES),
    "fixed": Record(Level(4, 3, 2), layout=LAYOUT, moves=MOVES, hardest="rules"),
    "from a position": Record(Level(4, 3, 2), layout=LAYOUT, initial=board("1HHH FHHH HH1H", 2)),
}


@st.composite
def questions(draw):
    position, ignore_flags = draw(positions(4, 8)), draw(st.booleans())
    if draw(st.booleans()):
        return Question(position, ignore_flags=ignore_flags, from_counter=draw(st.booleans()))
    density, edges = draw(st.floats(1e-300, 0.99)), draw(st.frozensets(st.sampled_from(SIDES)))
    return Question(replace(position, mines=None), density, edges, ignore_flags)


@settings(max_examples=25)
@given(questions())
@example(Question(board("HHH 111 000"), 0.15, frozenset(["top", "left", "right"])))
@example(Question(board("FHHH 1HHH HHHH", 2), ignore_flags=True))
def test_every_round_trip_gives_the_same_question_and_answer(tmp_path_factory, question):
    fields = question_fields(question)
    written = [ask("write", format=form, **fields)["text"] for form in ("share", "mine", "svg")]
    output = tmp_path_factory.mktemp("converted") / "board"
    for to in ["share"] if question.from_counter else ["share", "mine"]:  # That keeps only a total.
        command("convert", written[2], "--to", to, "--output", str(output))
        written.append(output.read_text())
    for text in written:
        assert ask("open", content=b64encode(text.encode()).decode()) == fields | {"skipped": []}
    (answer,) = {command("solve", text, "--json")[1] for text in written[:3]}
    assert json.loads(answer)["assumptions"] == ask("odds", **fields)["assumes"]


def test_a_mine_file_has_a_line_for_its_assumptions_only_if_it_has_any():
    position = board("F1H", 1)
    assert mine_file(Question(position)) == "3x1x1\nF1H\n"
    text = mine_file(Question(position, from_counter=True))
    assert text == "3x1x1\nF1H\nminescope assumes: v=2 total=counter\n"
    assert Position.parse(text) == position


@pytest.mark.parametrize("name", GAMES)
def test_a_friend_starts_the_same_board_in_the_same_way(name):
    record = GAMES[name]
    link = ask("challenge", record=to_json(record))["text"]
    opened = open_board(f"Try this: {ADDRESS}{link}.").board
    theirs, ours = opened.replay(), record.replay()
    assert (theirs.layout, opened.hardest) == (ours.layout, record.hardest)
    assert (opened.initial, opened.assisted) == (record.initial, bool(record.initial))
    assert list(theirs.moves) == [move for move in ours.moves if move[0] == "open"]


def test_a_link_to_a_game_keeps_its_form():
    link = "#play?v=1&level=9x9x10&seed=7&start=classic&first=4,4&check=bd038be5"
    record = Record(Level(9, 9, 10), 7, moves=(TimedMove("open", 4, 4, 0),))
    assert (challenge_link(record), open_board(link).board) == (link, record)


def test_a_game_with_no_first_click_has_no_link():
    error = ask("challenge", record=to_json(Record(Level(9, 9, 10), 7)))["error"]
    assert (error["kind"], error["message"][:17]) == ("unreadable", "Open a cell first")


@pytest.mark.parametrize("name", GAMES)
def test_a_link_to_a_game_that_is_damaged_is_refused(name):
    link = challenge_link(GAMES[name])
    for at, letter in enumerate(link):
        other = "1" if letter == "0" else "0"
        for tail in link[at + 1 :], other + link[at + 1 :]:
            with pytest.raises(UnreadableBoard):
                open_board(ADDRESS + link[:at] + tail)


def test_play_from_a_blank_board_never_loses_on_the_first_click():
    for seed in range(10):
        record = ask("play-from", position="3x3x7\nHHH\nHHH\nHHF", seed=seed)["record"]
        record["moves"].append(["open", 1, 1, 0])
        game = Game(3, 3, 7, seed)
        game.play("open", 1, 1)
        assert ask("replay", record=record)["scene"]["marks"] == game.position.cells[:-1] + "F"
