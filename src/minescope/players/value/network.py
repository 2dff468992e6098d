"""From features to a chance of winning: each front is rated alone, and the ratings are summed.

It is plain Python, so that every build gives the same floats. `training/` fits the weights.
"""

import json
from pkgutil import get_data
from typing import Final

from minescope.players.value.features import Features
from minescope.players.value.view import Terrain, View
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

    def value_of(self, odds: Odds) -> float:
        return self.value(Features(View(Terrain(odds))))

    def value(self, features: Features) -> float:
        context = self._context.apply(features.board)
        ratings = [0.0] * self._rating.outputs
        for front in features.fronts:
            hidden = self._front.apply(front)
            for at, extra in enumerate(context):
                hidden[at] = max(hidden[at] + extra, 0.0)
            for at, rating in enumerate(self._rating.apply(hidden)):
                ratings[at] += max(rating, 0.0)
        summary = ratings + features.board
        hidden = [max(value, 0.0) for value in self._board.apply(summary)]
        # Nearly exp(-cost), so that separate risks multiply, in steps that round alike everywhere.
        survival = 1.0 / (1.0 + max(self._cost.apply(hidden + summary)[0], -1.0) / 8)
        for _ in range(3):
            survival *= survival
        return features.safety * survival


class Layer:
    def __init__(self, rows: list[list[float]]) -> None:
        """Each row holds one output's weight for each input, and then its bias."""
        self.outputs = len(rows)
        rows = rows + [rows[0]] * (-len(rows) % 8)
        self._blocks = [
            [_Eight(*weights) for weights in zip(*rows[at : at + 8], strict=True)]
            for at in range(0, len(rows), 8)
        ]

    def apply(self, inputs: list[float]) -> list[float]:
        totals: list[float] = []
        for block in self._blocks:
            bias = block[-1]
            a, b, c, d, e, f, g, h = bias.a, bias.b, bias.c, bias.d, bias.e, bias.f, bias.g, bias.h
            for value, weights in zip(inputs, block):  # noqa: B905 - only a bare zip compiles
                if value != 0.0:
                    a += weights.a * value
                    b += weights.b * value
                    c += weights.c * value
                    d += weights.d * value
                    e += weights.e * value
                    f += weights.f * value
                    g += weights.g * value
                    h += weights.h * value
            totals += (a, b, c, d, e, f, g, h)
        return totals if len(totals) == self.outputs else totals[: self.outputs]


class _Eight:
    """One input's weights for eight outputs. Compiled code reads these far faster than a list."""

    def __init__(
        self, a: float, b: float, c: float, d: float, e: float, f: float, g: float, h: float
    ) -> None:
        self.a, self.b, self.c, self.d, self.e, self.f, self.g, self.h = a, b, c, d, e, f, g, h


# `importlib.resources` would take longer to import than the weights do to read.
NETWORK: Final = Network((get_data("minescope.players.value", "weights.json") or b"").decode())
