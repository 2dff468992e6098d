import json
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from asking import ask
from minescope import Game
from minescope.api.handle import handle

RECORD = {"format": "minescope-game", "version": 1, "moves": []}
SEEDED = {**RECORD, "width": 9, "height": 9, "mines": 10, "seed": 7}
FIXED = {**RECORD, "width": 4, "height": 2, "mines": 2, "layout": ["*..*", "...."]}
ONE_MINE = "5x3x1\nH1HHH\nHHHHH\nHHH1H"
FIFTY_FIFTY = "2x2x1\nHH\n11"


def play(record, *gestures):
    reply = ask("replay", record=record)
    for gesture, *cell in gestures:
        reply = ask("move", ticket=reply["ticket"], gesture=gesture, cell=cell)
    return reply


def labels(position, **fields):
    overlay = ask("odds", position=position, **fields)["overlay"]
    return [None if at is None else overlay["shades"][at]["label"] for at in overlay["cells"]]


def note(position):
    return ask("advice", position=position)["note"]


@pytest.mark.parametrize("request_text", ["", "[]", "{}", '{"ask": "move"}', "[" * 100_000])
def test_a_malformed_request_gets_an_error(request_text):
    assert json.loads(handle(request_text))["error"]["kind"] == "internal"


def test_an_impossible_board_is_refused_in_words():
    error = ask("replay", record={**SEEDED, "mines": 81})["error"]
    assert error == {"kind": "unreadable", "message": "A 9×9 board takes 0 to 80 mines, not 81."}


@given(st.lists(st.tuples(st.sampled_from(["press", "toggle-flag"]), *[st.integers(0, 8)] * 2)))
def test_a_ticket_and_a_record_lead_to_the_same_board(gestures):
    reply, moves = ask("replay", record=SEEDED), []
    for gesture, *cell in gestures:
        reply = ask("move", ticket=reply["ticket"], gesture=gesture, cell=cell)
        if reply["action"]:
            moves.append([reply["action"], *cell, 0])
    assert ask("replay", record={**SEEDED, "moves": moves})["scene"] == reply["scene"]


def test_old_tickets_expire_so_that_games_do_not_pile_up():
    tickets = [play(SEEDED)["ticket"] for _ in range(20)]
    assert ask("move", ticket=tickets[0], gesture="press", cell=[0, 0]) == {"expired": True}
    assert ask("move", ticket=tickets[-1], gesture="press", cell=[0, 0])["action"] == "open"


def test_a_move_leaves_its_tickets_game_as_it_was():
    begun = play(SEEDED, ("press", 4, 4))
    ticket, covered = begun["ticket"], divmod(begun["scene"]["marks"].index("H"), 9)
    first = ask("move", ticket=ticket, gesture="toggle-flag", cell=covered)
    assert first["action"] == "flag"
    for cell in product(range(9), repeat=2):  # Mines among them, and more games than are kept.
        ask("move", ticket=ticket, gesture="press", cell=cell)
    again = ask("move", ticket=ticket, gesture="toggle-flag", cell=covered)
    assert again | {"ticket": None} == first | {"ticket": None}


@pytest.mark.parametrize(
    ("gestures", "marks"),
    [
        ([("toggle-flag", 0, 0), ("press", 0, 0)], "FHHHHHHH"),
        ([("toggle-flag", 0, 0), ("toggle-flag", 0, 0)], "HHHHHHHH"),
        ([("press", 1, 0), ("toggle-flag", 0, 0), ("press", 1, 0)], "F1HH11HH"),
        ([("press", 1, 0), ("flag-or-chord", 0, 0), ("flag-or-chord", 1, 0)], "F1HH11HH"),
        ([("press", 1, 0), ("toggle-flag", 0, 1), ("press", 1, 0)], "XWH*11HH"),
    ],
)
def test_gestures(gestures, marks):
    assert play(FIXED, *gestures)["scene"]["marks"] == marks


def test_playing_again_keeps_the_mines_whatever_the_first_click():
    game = Game(9, 9, 10, seed=7)
    game.play("open", 4, 4)
    record = ask("again", record={**SEEDED, "moves": [["open", 4, 4, 0]]})["record"]
    assert (record["layout"], record["first"]) == (game.layout.rows, [4, 4])
    assert (record["moves"], record["assisted"]) == ([], True)


def test_a_no_guess_board_is_dealt_by_the_first_opening_and_keeps_earlier_flags():
    move = {"record": {**SEEDED, "moves": [["flag", 0, 0, 0]]}, "noGuess": "rules"}
    assert ask("move", **move, gesture="press", cell=[0, 0])["dealt"] is None
    reply = ask("move", **move, gesture="press", cell=[4, 4])
    assert reply["dealt"]["hardest"] == "rules"
    record = {**SEEDED, **reply["dealt"], "moves": [["flag", 0, 0, 0], ["open", 4, 4, 0]]}
    assert ask("replay", record=record)["scene"] == reply["scene"]


def test_the_overlay_labels_every_covered_cell():
    assert labels(ONE_MINE) == ["0%", None, *["0%"] * 5, "100%", *["0%"] * 5, None, "0%"]
    assert note(ONE_MINE)["lines"] == ["12 cells are proven safe."]


def test_only_a_proof_reads_as_certain():
    assert set(labels("30x30x1\n" + "\n".join(["H" * 30] * 30))) == {"<1%"}


def test_a_density_stands_in_for_the_total():
    assert labels("2x1\nHH", density=0.25) == ["25%", "25%"]


def test_a_wrong_flag_is_offered_for_removal_or_can_be_ignored():
    position = "3x2x2\n121\nHFH"
    reply = ask("odds", position=position)
    assert reply["overlay"] is None
    assert "flag must be wrong" in reply["note"]["lines"][0]
    assert reply["note"]["removable"] == [[1, 1]]
    assert labels(position, ignoreFlags=True)[3:] == ["100%", "0%", "100%"]


def test_an_unproven_flag_is_pointed_out():
    assert note("2x2x1\nFH\n11")["highlights"]["unproven"] == [[0, 0]]


@pytest.mark.parametrize("name", ["odds", "hint"])
def test_an_answer_in_a_game_names_no_assumption_but_its_flags(name):
    def assumes(position, **fields):
        return ask(name, position=position, inGame=True, **fields)["assumes"]

    assert assumes("2x2x1\nFH\n11") == "Assumes that your flag at row 1, column 1 is right."
    assert assumes("2x2x1\nFH\n11", ignoreFlags=True) == "Ignores your flags."
    assert assumes("3x2x2\nFHH\n121") == assumes("3x2x2\nHHH\n121", ignoreFlags=True) == ""


def test_a_true_fifty_fifty_is_marked():
    told = note(FIFTY_FIFTY)
    assert told["highlights"]["fifty"] == [[0, 0], [0, 1]]
    assert told["lines"][0] == "Best guess: row 1, column 1."


def test_an_even_chance_that_play_may_settle_is_left_for_later():
    told = note("6x4x5\n12HHHH\nHHHHHH\nHHHHHH\nHHHHHH")
    assert told["highlights"]["fifty"] == []
    assert "clear the rest first" in told["lines"][-1]


def test_an_estimate_is_marked_and_has_no_green_or_red(monkeypatch):
    monkeypatch.setattr("minescope.api.messages.PAGE", 0)
    lattice = "\n".join(["9x9x20", *["HHHHHHHHH", "H2H2H2H2H"] * 4, "HHHHHHHHH"])
    reply = ask("odds", position=lattice)
    assert {(shade["tone"], shade["label"][0]) for shade in reply["overlay"]["shades"]} == {
        ("risk", "~")
    }
    assert "not a proof" in reply["note"]["lines"][0]


def test_a_hint_gives_away_more_at_each_stage():
    verdict, where, proof = ask("hint", position="3x2x2\n121\nHHH")["stages"]
    assert verdict["highlights"] == {}
    assert list(where["highlights"]) == ["hint-clue"]
    assert proof["highlights"]["hinted"] == [[1, 1]]
    assert "No logic is left" in ask("hint", position=FIFTY_FIFTY)["stages"][0]["lines"][0]


@pytest.mark.parametrize(
    ("player", "position", "why"),
    [("safest", "3x2x2\n121\nHFH", "contradiction"), ("rules", "2x2x1\nFF\n11", "no covered")],
)
def test_a_player_with_no_move_says_why(player, position, why):
    assert why in ask("step", position=position, player=player, seed=0, start="classic")["stopped"]


@pytest.mark.parametrize("top", ["HHH", "HHF"])
def test_the_ai_starts_at_the_marked_cell_whatever_else_is_flagged(top):
    position = f"3x3x2\n{top}\nHHH\nHHH"
    reply = ask("step", position=position, player="best", seed=0, start="classic", first=[2, 1])
    assert reply["move"]["cell"] == [2, 1]
