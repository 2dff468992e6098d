"""What opening a cell is likely to yield, judged from one clue at a time, with no counting."""

from minescope.players.value.chart import Chart, Clue


class Promise:
    """The cell's *free* neighbours are those whose mines no clue already gives away."""

    def __init__(self, chart: Chart, cell: int, around: list[int]) -> None:
        self._chart = chart
        self._cell = cell
        self._free = around
        clues = chart.overlaps(around)
        for clue in clues:
            self._discount(clue)
        if self._free is not around:
            clues = chart.overlaps(self._free)
        self.living = len(self._free) > 0  # It can show more than one number.
        self.low = 0.0  # The chance that its lowest number shows, and clears its own neighbours.
        self.high = 0.0  # The chance that its highest number shows, and clears a clue's.
        self.cleared = 0.0  # The cells that the lowest number clears, times its chance.
        self.doubt = 0.0  # The variance of its number.
        self._zero = 1.0  # The chance that every free neighbour is safe.
        for near in self._free:
            chance = chart.view.chance(near)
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

    def _discount(self, clue: Clue) -> None:
        if clue.shared >= len(clue.cells) - (1 if clue.has(self._cell) else 0):
            rest = [near for near in self._free if not clue.has(near)]
            if len(rest) == len(self._free) - clue.shared:
                self._free = rest

    def _compare(self, clue: Clue) -> None:
        view, need, shared = self._chart.view, clue.need, clue.shared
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
        clues_on, cell = self._chart.clues_on, self._cell
        for clue in clues_on[cell]:
            if clue.need == len(clue.cells) - 1:
                for mine in clue.cells:
                    for other in clues_on[mine]:
                        besides = len(other.cells) - (2 if other.has(cell) else 1)
                        if mine != cell and other.need == 1 and besides:
                            return True
        return False
