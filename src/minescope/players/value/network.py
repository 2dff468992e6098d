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
            sums = [eight.plus(context[at]) for at, eight in enumerate(sums)]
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

    def plus(self, other: "_Eight") -> "_Eight":
        a, b, c, d = self.a + other.a, self.b + other.b, self.c + other.c, self.d + other.d
        e, f, g, h = self.e + other.e, self.f + other.f, self.g + other.g, self.h + other.h
        return _Eight(a, b, c, d, e, f, g, h)


class _Layer:
    def __init__(self, rows: list[list[float]]) -> None:
        """Each row holds one output's weight for each input, and then its bias."""
        self.outputs = len(rows)
        rows = rows + [[0.0] * len(rows[0])] * (-len(rows) % 8)
        self._blocks = [
            [_Eight(*weights) for weights in zip(*rows[at : at + 8], strict=True)]
            for at in range(0, len(rows), 8)
        ]

    def apply(self, inputs: list[_Signal]) -> list[_Eight]:
        sums: list[_Eight] = []
        for block in self._blocks:
            bias = block[-1]
            a, b, c, d, e, f, g, h = bias.a, bias.b, bias.c, bias.d, bias.e, bias.f, bias.g, bias.h
            for signal in inputs:
                weights, value = block[signal.at], signal.value
                a += weights.a * value
                b += weights.b * value
                c += weights.c * value
                d += weights.d * value
                e += weights.e * value
                f += weights.f * value
                g += weights.g * value
                h += weights.h * value
            sums.append(_Eight(a, b, c, d, e, f, g, h))
        return sums


def _signals(values: list[float], first: int = 0) -> list[_Signal]:
    return [_Signal(first + at, value) for at, value in enumerate(values) if value != 0.0]


def _positive(sums: list[_Eight]) -> list[_Signal]:
    """Written out, since a loop over the eight would make each an object."""
    signals: list[_Signal] = []
    for at, x in enumerate(sums):
        if x.a > 0.0:
            signals.append(_Signal(8 * at, x.a))
        if x.b > 0.0:
            signals.append(_Signal(8 * at + 1, x.b))
        if x.c > 0.0:
            signals.append(_Signal(8 * at + 2, x.c))
        if x.d > 0.0:
            signals.append(_Signal(8 * at + 3, x.d))
        if x.e > 0.0:
            signals.append(_Signal(8 * at + 4, x.e))
        if x.f > 0.0:
            signals.append(_Signal(8 * at + 5, x.f))
        if x.g > 0.0:
            signals.append(_Signal(8 * at + 6, x.g))
        if x.h > 0.0:
            signals.append(_Signal(8 * at + 7, x.h))
    return signals


# `importlib.resources` would take longer to import than the weights do to read.
NETWORK: Final = Network((get_data("minescope.players.value", "weights.json") or b"").decode())
