"""From traits to a chance of winning: each front is rated alone, and the ratings are summed.

`training/` fits the weights.
"""

import json
from importlib.resources import files
from typing import Final

from minescope.players.value.layer import Layer
from minescope.players.value.traits import Traits
from minescope.solver.odds import Odds

# The games that it was fitted to, with a little to spare.
_SHORTEST_SIDE: Final = 8
_MOST_UNKNOWN: Final = 480
_SPARSEST: Final = 0.11
_DENSEST: Final = 0.25


def is_familiar(odds: Odds) -> bool:
    knowledge = odds.knowledge
    density = (odds.mines + knowledge.mines) / len(knowledge.state)
    return (
        min(knowledge.width, knowledge.height) >= _SHORTEST_SIDE
        and knowledge.unknown <= _MOST_UNKNOWN
        and _SPARSEST <= density <= _DENSEST
    )


class Network:
    def __init__(self, weights: str) -> None:
        layers = json.loads(weights)
        self._context = Layer(layers["context"])
        self._front = Layer(layers["front"])
        self._rating = Layer(layers["rating"])
        self._board = Layer(layers["board"])
        self._cost = Layer(layers["cost"])

    def value(self, traits: Traits) -> float:
        context = self._context.apply(traits.board)
        ratings = [0.0] * self._rating.outputs
        for front in traits.fronts:
            hidden = self._front.apply(front)
            for at, extra in enumerate(context):
                hidden[at] = max(hidden[at] + extra, 0.0)
            for at, rating in enumerate(self._rating.apply(hidden)):
                ratings[at] += max(rating, 0.0)
        summary = ratings + traits.board
        hidden = [max(value, 0.0) for value in self._board.apply(summary)]
        # Nearly exp(-cost), so that separate risks multiply, in steps that round alike everywhere.
        survival = 1.0 / (1.0 + max(self._cost.apply(hidden + summary)[0], -1.0) / 8)
        for _ in range(3):
            survival *= survival
        return traits.safety * survival


NETWORK: Final = Network(
    files("minescope.players.value").joinpath("weights.json").read_text("utf-8")
)
