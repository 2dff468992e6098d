"""A matrix times a vector, in plain Python, so that every build gives the same floats."""


class _Four:
    """One input's weights for four outputs. Compiled code reads these far faster than a list."""

    def __init__(self, a: float, b: float, c: float, d: float) -> None:
        self.a, self.b, self.c, self.d = a, b, c, d


class Layer:
    def __init__(self, rows: list[list[float]]) -> None:
        """Each row holds one output's weight for each input, and then its bias."""
        self.outputs = len(rows)
        rows = rows + [rows[0]] * (-len(rows) % 4)
        self._blocks = [
            [_Four(*weights) for weights in zip(*rows[at : at + 4], strict=True)]
            for at in range(0, len(rows), 4)
        ]

    def apply(self, inputs: list[float]) -> list[float]:
        totals: list[float] = []
        for block in self._blocks:
            bias = block[-1]
            a, b, c, d = bias.a, bias.b, bias.c, bias.d
            for at, value in enumerate(inputs):
                if value != 0.0:
                    weights = block[at]
                    a += weights.a * value
                    b += weights.b * value
                    c += weights.c * value
                    d += weights.d * value
            totals += (a, b, c, d)
        return totals[: self.outputs]
