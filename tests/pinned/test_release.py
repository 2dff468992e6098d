"""The program in `release.py` gets the answers that release 0.1.0 gave it."""

import json
import pickle
from base64 import b64decode

import pytest

import release

THEN = dict(map(json.loads, release.ANSWERS.read_text("utf-8").splitlines()))


def assert_holds(now, then):
    """Objects may have gained keys."""
    if isinstance(then, dict):
        for key in then:
            assert_holds(now[key], then[key])
    elif isinstance(then, list):
        for pair in zip(now, then, strict=True):
            assert_holds(*pair)
    else:
        assert (type(now), now) == (type(then), pytest.approx(then))


@pytest.mark.parametrize("expression", release.EXPRESSIONS)
def test_the_library_answers_as_it_did(expression):
    assert_holds(release.described(release.value_of(expression)), THEN[expression]["value"])


@pytest.mark.parametrize("expression", [e for e in release.EXPRESSIONS if THEN[e]["pickle"]])
def test_a_pickle_opens_whole(expression):
    """A pickle names modules, so those cannot move."""
    value = pickle.loads(b64decode(THEN[expression]["pickle"]))
    assert_holds(release.described(value), THEN[expression]["value"])


def test_a_proof_that_was_pickled_without_steps_is_one_step():
    proof = pickle.loads(b64decode(THEN["explain(position=board, row=1, col=1)"]["pickle"]))
    assert [(s.text, s.clues, s.cells) for s in proof.steps] == [(proof.text, {(0, 0)}, {(1, 1)})]


@pytest.mark.parametrize("line", release.COMMANDS)
def test_a_command_answers_as_it_did(line):
    assert_holds(release.answer_to(line, THEN["files"]), THEN[line])


@pytest.mark.parametrize("options", release.DEALS)
def test_a_seed_deals_the_same_boards(options):
    assert release.deal_of(options) == THEN[options]
