"""Sums over one front's cells. *Doubt* is the variance of a cell's being a mine."""

from typing import Final

from minescope.players.value.chart import Chart, Front
from minescope.players.value.promise import Promise
from minescope.players.value.view import INTERIOR
from minescope.solver.knowledge import SAFE, UNKNOWN

# In ranking a front's next guesses, what a sure proof is worth beside safety.
_PROGRESS_WORTH: Final = 0.15
# No guess past the first is worth studying, and a cell past the second is a likely mine. Both avoid
# the common fractions, where rounding would decide.
_HOPELESS: Final = 0.45
_LIKELY: Final = 0.61
# Chances this close are equal but for rounding.
_SAME: Final = 1e-9


class Census:
    def __init__(self, chart: Chart, front: Front) -> None:
        self._chart = chart
        # The living safe cells.
        self.safe = 0
        self.fresh = 0  # The interior cells beside them.
        self.no_low = self.no_high = 1.0  # The chance that none makes progress in that way.
        self.cleared = self.told = 0.0
        # The unknown cells.
        self.unknown = self.halves = self.likely = 0
        self.mines = self.doubt = 0.0
        self.dead = self.enclosed = self.hemmed = self.on_edge = self.watched = 0.0  # Their doubt.
        self.lowest_dead = 1.0
        # The living cells as next moves: the two lowest chances, and the best mix with promise.
        self.lowest = self.second = 1.0
        self.lowest_progress = self.merit = 0.0
        for cell in front.cells:
            self._add(cell)
        # The interior cells beside the front.
        self.depth = 0  # Their own interior neighbours.
        self.contact_progress = 0.0
        for cell in front.contacts:
            self._add_contact(cell)

    def _add(self, cell: int) -> None:
        view = self._chart.view
        around: list[int] = []
        interior = 0
        watched = False
        for near in view.neighbours[cell]:
            kind = view.kind[near]
            if kind <= UNKNOWN:
                around.append(near)
                interior += int(kind == INTERIOR)
            elif kind == SAFE:
                watched = True
        chance = view.chance(cell)
        promise = Promise(self._chart, cell, around)
        if promise.living:
            self._add_move(chance, promise)
        if view.kind[cell] == SAFE:
            if promise.living:
                self._add_safe(promise, interior)
            return
        doubt = chance * (1.0 - chance)
        self.unknown += 1
        self.mines += chance
        self.doubt += doubt
        self.likely += int(chance > _LIKELY)
        if not interior:
            self.enclosed += doubt
            self.halves += int(abs(chance - 0.5) < _SAME)
        if len(around) <= 2:
            self.hemmed += doubt
        if len(view.neighbours[cell]) < 8:
            self.on_edge += doubt
        if watched:
            self.watched += doubt
        if not promise.living:
            self.dead += doubt
            self.lowest_dead = min(self.lowest_dead, chance)

    def _add_safe(self, promise: Promise, interior: int) -> None:
        self.safe += 1
        self.fresh += interior
        self.no_low *= 1.0 - promise.low
        self.no_high *= 1.0 - promise.high
        self.cleared += promise.cleared
        self.told += promise.doubt

    def _add_move(self, chance: float, promise: Promise) -> None:
        progress = promise.progress() if 0.0 < chance < _HOPELESS else 0.0
        if chance > 0.0:
            self.merit = max(self.merit, (1.0 - chance) * (1.0 + _PROGRESS_WORTH * progress))
        if chance < self.lowest - _SAME:
            self.lowest, self.second, self.lowest_progress = chance, self.lowest, progress
            return
        self.second = min(self.second, chance)
        if chance < self.lowest + _SAME:
            self.lowest_progress = max(self.lowest_progress, progress)

    def _add_contact(self, cell: int) -> None:
        view = self._chart.view
        around = view.unknown_around(cell)
        for near in around:
            self.depth += int(view.kind[near] == INTERIOR)
        if not self.safe:
            progress = Promise(self._chart, cell, around).progress()
            self.contact_progress = max(self.contact_progress, progress)
            self.merit = max(self.merit, (1.0 - view.density) * (1.0 + _PROGRESS_WORTH * progress))
