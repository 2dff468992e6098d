"""From features to a chance of winning: each front is rated alone, and the ratings are summed.

It is plain Python, so that every build gives the same floats. `training/` fits the weights.
"""

import json
from pkgutil import get_data
from typing import Final

from minescope.players.value.features import Features
from minescope.players.value.view import Terrain, View
from minescope.solver import mypyc_attr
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
        self._context = _Layer(layers["context"])
        self._front = _Layer(layers["front"])
        self._rating = _Layer(layers["rating"])
        self._board = _Layer(layers["board"])
        self._cost = _Layer(layers["cost"])

    def value_of(self, odds: Odds) -> float:
        return self.value(Features(View(Terrain(odds))))

    def value(self, features: Features) -> float:
        context = self._context.apply(_signals(features.board))
        ratings = [0.0] * self._rating.outputs
        for front in features.fronts:
            sums = self._front.apply(_signals(front))
            for at, eight in enumerate(sums):
                eight.add(context[at], 1.0)
            for rating in _positive(self._rating.apply(_positive(sums))):
                ratings[rating.at] += rating.value
        summary = ratings + features.board
        hidden = _positive(self._board.apply(_signals(summary)))
        cost = self._cost.apply(hidden + _signals(summary, self._board.outputs))[0].a
        # Nearly exp(-cost), so that separate risks multiply, in steps that round alike everywhere.
        survival = 1.0 / (1.0 + max(cost, -1.0) / 8)
        for _ in range(3):
            survival *= survival
        return features.safety * survival


@mypyc_attr(acyclic=True)
class _Signal:
    """A layer's input at one place. Those that are zero, as half of them are, are left out."""

    def __init__(self, at: int, value: float) -> None:
        self.at = at
        self.value = value


@mypyc_attr(acyclic=True)
class _Eight:
    """Eight outputs, or one input's weights for them. Compiled, it is far faster than a list."""

    def __init__(
        self, a: float, b: float, c: float, d: float, e: float, f: float, g: float, h: float
    ) -> None:
        self.a, self.b, self.c, self.d, self.e, self.f, self.g, self.h = a, b, c, d, e, f, g, h

    def at(self, place: int) -> float:
        if place < 4:
            return self.a if place < 1 else self.b if place < 2 else self.c if place < 3 else self.d
        return self.e if place < 5 else self.f if place < 6 else self.g if place < 7 else self.h

    def add(self, other: "_Eight", times: float) -> None:
        self.a += other.a * times
        self.b += other.b * times
        self.c += other.c * times
        self.d += other.d * times
        self.e += other.e * times
        self.f += other.f * times
        self.g += other.g * times
        self.h += other.h * times


class _Layer:
    def __init__(self, rows: list[list[float]]) -> None:
        """Each row holds one output's weight for each input, and then its bias."""
        self.outputs = len(rows)
        rows = rows + [[0.0] * len(rows[0])] * (-len(rows) % 8)
        *self._weights, self._biases = [
            [_Eight(*column[at : at + 8]) for at in range(0, len(rows), 8)]
            for column in zip(*rows, strict=True)
        ]

    def apply(self, inputs: list[_Signal]) -> list[_Eight]:
        sums = [_Eight(x.a, x.b, x.c, x.d, x.e, x.f, x.g, x.h) for x in self._biases]
        for signal in inputs:
            for eight, weights in zip(sums, self._weights[signal.at]):  # noqa: B905 - far faster
                eight.add(weights, signal.value)
        return sums


def _signals(values: list[float], first: int = 0) -> list[_Signal]:
    return [_Signal(first + at, value) for at, value in enumerate(values) if value != 0.0]


def _positive(sums: list[_Eight]) -> list[_Signal]:
    signals: list[_Signal] = []
    for at, x in enumerate(sums):
        for place in range(8):
            if (value := x.at(place)) > 0.0:
                signals.append(_Signal(8 * at + place, value))
    return signals


# `importlib.resources` would take longer to import than the weights do to read.
NETWORK: Final = Network((get_data("minescope.players.value", "weights.json") or b"").decode())
