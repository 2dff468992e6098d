"""Two quick estimates that take no counting: what a cell will reveal, and the risk of a 50/50."""

from typing import Final

from minescope.players.value.view import Clue, Front, Shape, Spot, View
from minescope.solver import mypyc_attr
from minescope.solver.knowledge import SAFE, UNKNOWN

_NEGLIGIBLE: Final = 0.001


@mypyc_attr(acyclic=True)
class ProgressEstimate:
    """What opening a cell is likely to prove, judged from one clue at a time.

    The cell's *free* neighbours are those whose mines no clue already gives away.
    """

    def __init__(self, spot: Spot) -> None:
        self._spot = spot
        self._free = _free_around(spot)
        self._size = 0  # How many are free.
        self._zero = 1.0  # The chance that every one of them is safe.
        self.living = self._free != 0  # It can show more than one number.
        self.low = 0.0  # The chance that its lowest number shows, and clears its own neighbours.
        self.high = 0.0  # The chance that its highest number shows, and clears a clue's.
        self.cleared = 0.0  # The cells that the lowest number clears, times its chance.
        self.doubt = 0.0  # The variance of its number.
        for near in spot.neighbours:
            if near.bit & self._free:
                self._size += 1
                self._zero *= 1.0 - near.chance
                self.doubt += near.chance * (1.0 - near.chance)
        met = 0
        for near in spot.neighbours:
            if near.bit & self._free:
                for clue in near.clues:
                    if not clue.bits & met:
                        self._compare(clue)
                met |= near.bit
        if self._zero > 0.0:
            self.low = max(self.low, self._zero)
            self.cleared = self._zero * self._size

    def progress(self) -> float:
        """The chance, if the cell is safe, that it proves another one safe."""
        shown = min(self.low + self.high, 1.0) if self.living else 0.0
        return (1.0 + shown) / 2 if self._clears_by_surviving() else shown

    def _compare(self, clue: Clue) -> None:
        need, shared, shared_mines = clue.need, 0, 0.0
        for near in clue.spots:
            if near.bit & self._free:
                shared += 1
                shared_mines += near.chance
        apart, mines = len(clue.spots) - shared, float(need)
        if clue.bits & self._spot.bit:
            apart -= 1
            mines -= self._spot.chance
        fewest, most = max(need - apart, 0), min(need, shared)
        if fewest == 0 and most < need:
            return
        if fewest == most and shared == self._size:
            self.living = False
        # Take the shared mines as binomial between those bounds, and the rest as independent.
        low = high = 1.0
        for _ in range(most - fewest):
            lean = min(max((shared_mines * need / mines - fewest) / (most - fewest), 0.0), 1.0)
            low *= 1.0 - lean
            high *= lean
        for near in self._spot.neighbours:
            if near.bit & self._free & ~clue.bits:
                low *= 1.0 - near.chance
                high *= near.chance
        self._zero = 0.0 if fewest else min(self._zero, low)
        if fewest and shared < self._size and low > self.low:
            self.low, self.cleared = low, low * (self._size - shared)
        if most == need and apart:
            self.high = max(self.high, high)

    def _clears_by_surviving(self) -> bool:
        """Its being safe leaves a clue only mines, and one of those satisfies another clue."""
        spot = self._spot
        for clue in spot.clues:
            if clue.need == len(clue.spots) - 1:
                for mine in clue.spots:
                    for other in mine.clues:
                        besides = len(other.spots) - (2 if other.bits & spot.bit else 1)
                        if mine is not spot and other.need == 1 and besides:
                            return True
        return False


def _free_around(spot: Spot) -> int:
    """Its unknown neighbours, less those of each clue that has no others."""
    free = 0
    for near in spot.neighbours:
        if near.kind <= UNKNOWN:
            free |= near.bit
    for near in spot.neighbours:
        for clue in near.clues:
            if not clue.bits & ~(free | spot.bit):
                free &= ~clue.bits
    return free


class FiftyFiftyRisk:
    """A rough risk that a front's pairs and blocks end as 50/50s. `shapes` counts it exactly."""

    def __init__(self, view: View, front: Front) -> None:
        self.pairs = self.blocks = self.worst = 0.0
        for spot in front.spots + front.contacts:
            if spot.kind != SAFE:
                for shape in view.shapes_at(spot):
                    if shape.last.kind > UNKNOWN:
                        continue
                    if not shape.is_pair:
                        self.blocks += self._risk(shape)
                    elif shape.last.chance == spot.chance:  # Else a clue tells the two apart.
                        self.pairs += self._risk(shape)

    def _risk(self, shape: Shape) -> float:
        """Take the cells as independent, and then allow for the clue that matters most."""
        risk, ceiling = 1.0, 0.5
        for spot in shape.mines:
            risk *= spot.chance
            if risk < _NEGLIGIBLE:
                return 0.0
            ceiling = min(ceiling, spot.chance)
        for spot in shape.safe:
            if spot.kind > UNKNOWN:
                return 0.0
            risk *= 1.0 - spot.chance
        risk = min(risk * _dependence(shape), ceiling)
        self.worst = max(self.worst, risk)
        return risk


def _dependence(shape: Shape) -> float:
    """How much likelier a clue makes the shape's cells together; 0 if one rules them out."""
    largest = 1.0
    for mine in shape.mines:
        for clue in mine.clues:
            cells, need = len(clue.spots), clue.need
            density = need / cells
            factor = 1.0
            for spot in shape.mines:
                if clue.bits & spot.bit:
                    factor *= need / cells / density
                    need -= 1
                    cells -= 1
            for spot in shape.safe:
                if clue.bits & spot.bit:
                    factor *= (cells - need) / cells / (1.0 - density)
                    cells -= 1
            if factor <= 0.0:
                return 0.0
            largest = max(largest, factor)
    return largest
