"""A rough risk that pairs and blocks end as 50/50s. `Shapes` counts it exactly, but slowly."""

from typing import Final

from minescope.players.shapes import SHAPES
from minescope.players.value.chart import Chart, Front
from minescope.solver.knowledge import SAFE, UNKNOWN

_NEGLIGIBLE: Final = 0.001
# Per shape, its safe cells and the mines that seal it, as flat runs of down, across.
_SAFE: Final = [[step for cell in safe for step in cell] for _, safe, _ in SHAPES]
_MINES: Final = [[step for cell in seals + mines for step in cell] for mines, _, seals in SHAPES]
_ACROSS: Final = 0
_DOWN: Final = 1
_BLOCK: Final = 2


class Sealing:
    def __init__(self, chart: Chart, front: Front) -> None:
        self._chart = chart
        self.pairs = self.blocks = self.worst = 0.0
        view = chart.view
        kind, width = view.kind, view.width
        for cell in front.cells + front.contacts:
            if kind[cell] == SAFE:
                continue
            right = cell % width + 1 < width and kind[cell + 1] <= UNKNOWN
            below = cell + width < len(kind) and kind[cell + width] <= UNKNOWN
            # A clue on just one of a pair tells the two apart.
            if right and view.chance(cell + 1) == view.chance(cell):
                self.pairs += self._risk(_ACROSS, cell)
            if below and view.chance(cell + width) == view.chance(cell):
                self.pairs += self._risk(_DOWN, cell)
            if right and below and kind[cell + width + 1] <= UNKNOWN:
                self.blocks += self._risk(_BLOCK, cell)

    def _risk(self, shape: int, corner: int) -> float:
        """Take the cells as independent, and then allow for the clue that matters most."""
        view = self._chart.view
        row, col = corner // view.width, corner % view.width
        risk, ceiling = 1.0, 0.5
        steps = _MINES[shape]
        for at in range(0, len(steps), 2):
            cell = self._cell(row + steps[at], col + steps[at + 1])
            if cell >= 0:
                chance = view.chance(cell)
                risk *= chance
                if risk < _NEGLIGIBLE:
                    return 0.0
                ceiling = min(ceiling, chance)
        safe = self._cells(row, col, _SAFE[shape])
        for cell in safe:
            risk *= 1.0 - view.chance(cell)
        risk = min(risk * self._dependence(self._cells(row, col, steps), safe), ceiling)
        self.worst = max(self.worst, risk)
        return risk

    def _dependence(self, mines: list[int], safe: list[int]) -> float:
        """How much likelier a clue makes these cells together; 0 if one rules them out."""
        largest = 1.0
        for clue in self._chart.overlaps(mines):
            cells, need = len(clue.cells), clue.need
            density = need / cells
            factor = 1.0
            for _ in range(clue.shared):
                factor *= need / cells / density
                need -= 1
                cells -= 1
            for cell in safe:
                if clue.has(cell):
                    factor *= (cells - need) / cells / (1.0 - density)
                    cells -= 1
            if factor <= 0.0:
                return 0.0
            largest = max(largest, factor)
        return largest

    def _cells(self, row: int, col: int, steps: list[int]) -> list[int]:
        cells = [self._cell(row + steps[at], col + steps[at + 1]) for at in range(0, len(steps), 2)]
        return [cell for cell in cells if cell >= 0]

    def _cell(self, row: int, col: int) -> int:
        """-1 off the board, which seals as a mine does."""
        view = self._chart.view
        return row * view.width + col if 0 <= row < view.height and 0 <= col < view.width else -1
