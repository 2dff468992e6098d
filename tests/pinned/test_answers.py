"""A change that is meant to change no answer must pass this, on every build and Python version."""

import json

import pytest

from pinning import DIGESTS, digests, inputs

INPUTS = inputs()
PINNED = json.loads(DIGESTS.read_text("utf-8"))


def test_every_input_is_pinned():
    assert INPUTS.keys() == PINNED.keys()


@pytest.mark.parametrize("name", INPUTS)
def test_the_answers_are_unchanged(name):
    assert digests(INPUTS[name]()) == PINNED[name]
