"""Objects pickled by release 0.1.0 still load. A pickle names modules, so those cannot move."""

import json
import pickle
from base64 import b64decode

from minescope import Game, Layout, Move, Position, analyse, explain
from pinning import PINNED

SAMPLES = json.loads((PINNED / "pickles.json").read_text("utf-8"))
POSITION = Position.parse("5x2x3\n121HH\nFHHHH")


def load(name):
    return pickle.loads(b64decode(SAMPLES[name]))


def test_a_position_and_a_layout():
    assert load("position") == POSITION
    assert load("layout") == Layout.from_rows(["*..", "..*"])


def test_an_analysis():
    analysis = load("analysis")
    assert (analysis.position, analysis.layouts) == (POSITION, 2)
    assert analysis.safe == analyse(POSITION).safe == {(0, 3), (1, 1), (1, 3)}


def test_an_analysis_keeps_its_density_and_its_open_edges():
    analysis = load("analysis of a crop")
    assert (analysis.position.rows, analysis.density) == (["HHH", "111", "000"], 0.15)
    assert [round(100 * analysis.probability(0, col)) for col in range(3)] == [13, 74, 13]


def test_a_game_and_its_layout_play_on():
    fresh = Game(9, 9, 10, seed=42)
    fresh.play("open", 4, 4)
    games = [fresh, load("game"), Game.from_layout(load("played layout"), fresh.position)]
    assert all(game.play("open", 8, 8) for game in games)
    assert {(game.position, game.status) for game in games} == {(fresh.position, fresh.status)}


def test_a_proof_and_a_move_that_has_yet_to_give_its_reason():
    assert load("proof") == explain(POSITION, 1, 1)
    (step,) = load("proof").steps
    assert (step.text, step.clues, step.cells) == (
        load("proof").text,
        load("proof").clues,
        {(1, 1)},
    )
    assert (
        pickle.loads(pickle.dumps(explain(POSITION, 1, 1))).steps == explain(POSITION, 1, 1).steps
    )
    move = load("move")
    assert (move, move.reason) == (Move("flag", 1, 2), explain(POSITION, 1, 2).text)
