"""Two quick estimates that take no counting: what a cell will reveal, and the risk of a 50/50."""

from functools import lru_cache
from typing import Final

from minescope.players.shapes import SHAPES
from minescope.players.value.view import ClueIndex, Front, IndexedClue
from minescope.solver.knowledge import SAFE, UNKNOWN

_NEGLIGIBLE: Final = 0.001
_ACROSS: Final = 0
_DOWN: Final = 1
_BLOCK: Final = 2


class ProgressEstimate:
    """What opening a cell is likely to prove, judged from one clue at a time.

    The cell's *free* neighbours are those whose mines no clue already gives away.
    """

    def __init__(self, index: ClueIndex, cell: int, around: list[int]) -> None:
        self._index = index
        self._cell = cell
        self._free = around
        clues = index.overlaps(around)
        for clue in clues:
            self._discount(clue)
        if self._free is not around:
            clues = index.overlaps(self._free)
        self.living = len(self._free) > 0  # It can show more than one number.
        self.low = 0.0  # The chance that its lowest number shows, and clears its own neighbours.
        self.high = 0.0  # The chance that its highest number shows, and clears a clue's.
        self.cleared = 0.0  # The cells that the lowest number clears, times its chance.
        self.doubt = 0.0  # The variance of its number.
        self._zero = 1.0  # The chance that every free neighbour is safe.
        for near in self._free:
            chance = index.view.chance(near)
            self._zero *= 1.0 - chance
            self.doubt += chance * (1.0 - chance)
        for clue in clues:
            self._compare(clue)
        if self._zero > 0.0:
            self.low = max(self.low, self._zero)
            self.cleared = self._zero * len(self._free)

    def progress(self) -> float:
        """The chance, if the cell is safe, that it proves another one safe."""
        shown = min(self.low + self.high, 1.0) if self.living else 0.0
        return (1.0 + shown) / 2 if self._clears_by_surviving() else shown

    def _discount(self, clue: IndexedClue) -> None:
        if clue.shared >= len(clue.cells) - (1 if clue.has(self._cell) else 0):
            rest = [near for near in self._free if not clue.has(near)]
            if len(rest) == len(self._free) - clue.shared:
                self._free = rest

    def _compare(self, clue: IndexedClue) -> None:
        view, need, shared = self._index.view, clue.need, clue.shared
        apart, mines = len(clue.cells) - shared, float(need)
        if clue.has(self._cell):
            apart -= 1
            mines -= view.chance(self._cell)
        fewest, most = max(need - apart, 0), min(need, shared)
        if fewest == 0 and most < need:
            return
        if fewest == most and shared == len(self._free):
            self.living = False
        # Take the shared mines as binomial between those bounds, and the rest as independent.
        low = high = 1.0
        for _ in range(most - fewest):
            lean = min(max((clue.shared_mines * need / mines - fewest) / (most - fewest), 0.0), 1.0)
            low *= 1.0 - lean
            high *= lean
        for near in self._free:
            if not clue.has(near):
                chance = view.chance(near)
                low *= 1.0 - chance
                high *= chance
        self._zero = 0.0 if fewest else min(self._zero, low)
        if fewest and shared < len(self._free) and low > self.low:
            self.low, self.cleared = low, low * (len(self._free) - shared)
        if most == need and apart:
            self.high = max(self.high, high)

    def _clears_by_surviving(self) -> bool:
        """Its being safe leaves a clue only mines, and one of those satisfies another clue."""
        clues_on, cell = self._index.clues_on, self._cell
        for clue in clues_on[cell]:
            if clue.need == len(clue.cells) - 1:
                for mine in clue.cells:
                    for other in clues_on[mine]:
                        besides = len(other.cells) - (2 if other.has(cell) else 1)
                        if mine != cell and other.need == 1 and besides:
                            return True
        return False


class _Placed:
    """A shape at one place. Off the board counts as a mine, so those cells are left out."""

    def __init__(self, shape: int, corner: int, width: int, height: int) -> None:
        row, col = divmod(corner, width)
        mines, safe, seals = SHAPES[shape]
        self.safe = [corner + down * width + across for down, across in safe]
        self.mines = [  # With those that seal it.
            corner + down * width + across
            for down, across in seals + mines
            if 0 <= row + down < height and 0 <= col + across < width
        ]


@lru_cache(maxsize=4)
def _placed_shapes(width: int, height: int) -> list[_Placed | None]:
    """By corner and then by shape. It is filled in as they are met."""
    return [None] * (width * height * len(SHAPES))


class FiftyFiftyRisk:
    """A rough risk that a front's pairs and blocks end as 50/50s. `shapes` counts it exactly."""

    def __init__(self, index: ClueIndex, front: Front) -> None:
        self._index = index
        self.pairs = self.blocks = self.worst = 0.0
        view = index.view
        kind, width = view.kind, view.width
        self._placed = _placed_shapes(width, view.height)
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
        view = self._index.view
        placed = self._placed[corner * len(SHAPES) + shape]
        if placed is None:
            placed = _Placed(shape, corner, view.width, view.height)
            self._placed[corner * len(SHAPES) + shape] = placed
        risk, ceiling = 1.0, 0.5
        for cell in placed.mines:
            chance = view.chance(cell)
            risk *= chance
            if risk < _NEGLIGIBLE:
                return 0.0
            ceiling = min(ceiling, chance)
        for cell in placed.safe:
            risk *= 1.0 - view.chance(cell)
        risk = min(risk * self._dependence(placed.mines, placed.safe), ceiling)
        self.worst = max(self.worst, risk)
        return risk

    def _dependence(self, mines: list[int], safe: list[int]) -> float:
        """How much likelier a clue makes these cells together; 0 if one rules them out."""
        largest = 1.0
        for clue in self._index.overlaps(mines):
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
