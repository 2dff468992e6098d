import io
import json
import sys

import pytest

from minescope import Position, analyse, explain, player

BOARD = "3x2x2\n121\nHHH\n"


@pytest.fixture
def engine(cli, monkeypatch):
    def ask(*requests):
        lines = [
            each if isinstance(each, bytes) else json.dumps(each).encode() for each in requests
        ]
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"\n".join(lines))))
        ran = cli("engine")
        assert (ran.status, ran.err) == (0, "")
        return [json.loads(line) for line in ran.out.splitlines()]

    return ask


def test_the_moves_are_the_best_players_and_unknown_keys_are_ignored(engine):
    empty = Position(9, 9, 10, "H" * 81)
    [move] = player("best", start="opening").moves(empty)
    assert engine({"game": 0, "start": "opening", "position": str(empty), "colour": 1}) == [
        {"moves": [{"action": "open", "row": move.row, "col": move.col, "guess": True}]}
    ]


def test_probabilities_and_proofs_on_request(engine):
    [reply] = engine({"position": BOARD, "probabilities": True, "proof": True})
    position, last = Position.parse(BOARD), reply["moves"][-1]
    assert reply.keys() == {"moves", "probabilities", "exact", "conditional"}
    assert reply["probabilities"] == list(map(list, analyse(position).probabilities))
    assert last.keys() == {"action", "row", "col", "guess", "reason", "proof"}
    assert last["proof"].keys() == {"row", "col", "text", "clues", "steps"}
    assert explain(position, 1, 1).text in last["proof"]["text"]


def test_a_guess_has_no_proof_and_a_trusted_flag_is_named(engine):
    asked = {"proof": True, "probabilities": True}
    guess, trusting = engine(
        {"position": "3x1x1\nH1H", **asked}, {"position": "3x1x1\nF1H", **asked}
    )
    assert guess["moves"][0]["proof"] is None
    assert trusting["conditional"] == [[0, 2]]
    assert "if your flag" in trusting["moves"][0]["proof"]["text"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"go", "not JSON"),
        (b"", "not JSON"),
        (b"\xff\xfe\xfd", "not JSON"),
        (b"[" * 5000, "not JSON"),
        (b" " * 3_000_000, "1 MB"),
        ([], '"position"'),
        ({"position": 7}, '"position"'),
        ({"position": "3x1\nH1H"}, "mine total"),
        ({"position": "3x1x1\nH3H"}, "No layout"),
        ({"position": BOARD, "start": ["x"]}, "'classic' or 'opening'"),
        ({"position": BOARD, "proof": "no"}, "true or false"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_line_gets_an_error_and_the_next_an_answer(engine, line, cause):
    before, bad, after = engine({"position": BOARD}, line, {"position": BOARD})
    assert cause in bad["error"]["message"]
    assert after == before
    assert len(after["moves"]) == 3
