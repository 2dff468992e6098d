"""A position as the numbers that the network reads. Changing them calls for a new fit.

Counts go in as roots or reciprocals, which every machine computes alike, unlike logarithms.
"""

from math import frexp, sqrt
from typing import Final

from minescope.players.value.estimates import FiftyFiftyRisk, ProgressEstimate
from minescope.players.value.view import INTERIOR, Front, Spot, View
from minescope.solver.knowledge import SAFE, UNKNOWN

# In ranking a front's next guesses, what a sure proof is worth beside safety.
_PROGRESS_WORTH: Final = 0.15
# No guess past the first is worth studying, and a cell past the second is a likely mine. Both avoid
# the common fractions, where rounding would decide.
_HOPELESS: Final = 0.45
_LIKELY: Final = 0.61
# Chances this close are equal but for rounding.
_SAME: Final = 1e-9


class _FrontSums:
    """Sums over one front's cells. A cell's *doubt* is p(1 - p), for its chance p of a mine."""

    def __init__(self, front: Front, promising: list[tuple[float, int]]) -> None:
        self._promising = promising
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
        # The living cells as next moves: the two lowest chances, and the best of them as a guess.
        self.lowest = self.second = 1.0
        self.lowest_progress = self.merit = 0.0
        for spot in front.spots:
            self._add(spot)
        # The interior cells beside the front.
        self.depth = 0  # Their own interior neighbours.
        self.contact_progress = 0.0
        for spot in front.contacts:
            self._add_contact(spot)

    def _add(self, spot: Spot) -> None:
        around = interior = 0
        watched = False
        for near in spot.neighbours:
            if near.kind <= UNKNOWN:
                around += 1
                interior += int(near.kind == INTERIOR)
            elif near.kind == SAFE:
                watched = True
        chance, estimate = spot.chance, ProgressEstimate(spot)
        if estimate.living:
            self._add_move(chance, estimate)
        if spot.kind == SAFE:
            if estimate.living:
                self._promising.append((-estimate.progress(), spot.cell))
                self._add_safe(estimate, interior)
            return
        doubt = chance * (1.0 - chance)
        self.unknown += 1
        self.mines += chance
        self.doubt += doubt
        self.likely += int(chance > _LIKELY)
        if not interior:
            self.enclosed += doubt
            self.halves += int(abs(chance - 0.5) < _SAME)
        if around <= 2:
            self.hemmed += doubt
        if len(spot.neighbours) < 8:
            self.on_edge += doubt
        if watched:
            self.watched += doubt
        if not estimate.living:
            self.dead += doubt
            self.lowest_dead = min(self.lowest_dead, chance)

    def _add_safe(self, estimate: ProgressEstimate, interior: int) -> None:
        self.safe += 1
        self.fresh += interior
        self.no_low *= 1.0 - estimate.low
        self.no_high *= 1.0 - estimate.high
        self.cleared += estimate.cleared
        self.told += estimate.doubt

    def _add_move(self, chance: float, estimate: ProgressEstimate) -> None:
        progress = estimate.progress() if 0.0 < chance < _HOPELESS else 0.0
        if chance > 0.0:
            self.merit = max(self.merit, (1.0 - chance) * (1.0 + _PROGRESS_WORTH * progress))
        if chance < self.lowest - _SAME:
            self.lowest, self.second, self.lowest_progress = chance, self.lowest, progress
            return
        self.second = min(self.second, chance)
        if chance < self.lowest + _SAME:
            self.lowest_progress = max(self.lowest_progress, progress)

    def _add_contact(self, spot: Spot) -> None:
        for near in spot.neighbours:
            self.depth += int(near.kind == INTERIOR)
        if not self.safe:
            progress = ProgressEstimate(spot).progress()
            self.contact_progress = max(self.contact_progress, progress)
            self.merit = max(self.merit, (1.0 - spot.chance) * (1.0 + _PROGRESS_WORTH * progress))


class Features:
    """`board` describes the whole position, and `fronts` each stretch of its frontier."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._promising: list[tuple[float, int]] = []
        self._sums = [_FrontSums(front, self._promising) for front in view.fronts]
        # Per area, the fronts that touch it, and those of them that have a safe cell to open.
        self._touching = [0] * len(view.area_sizes)
        self._advancing = [0] * len(view.area_sizes)
        risks = [view.density, view.density]
        dead = 1.0
        for at, sums in enumerate(self._sums):
            risks += [sums.lowest, sums.second]
            dead = min(dead, sums.lowest_dead)
            for area in view.fronts[at].areas:
                self._touching[area] += 1
                self._advancing[area] += min(sums.safe, 1)
        risks.sort()
        if risks[0] == 1.0:
            risks = [dead, dead] if dead < 1.0 else [0.0, 0.0]
        self.safety = 1.0 - risks[0]  # Of the safest move that tells something.
        self.board = self._of_board(risks[0], risks[1])
        self.fronts = [
            self._of_front(front, self._sums[at]) for at, front in enumerate(view.fronts)
        ]

    def safe_cells(self) -> list[int]:
        """The living ones, likeliest first to prove another safe."""
        return [cell for _, cell in sorted(self._promising)]

    def _of_board(self, lowest: float, second: float) -> list[float]:
        view = self._view
        safe = 0
        no_low = no_high = 1.0
        cleared, merit = 0.0, 0.5
        for sums in self._sums:
            safe += sums.safe
            no_low *= sums.no_low
            no_high *= sums.no_high
            cleared += sums.cleared
            merit = max(merit, sums.merit)
        interior = reached = 0
        for area, size in enumerate(view.area_sizes):
            interior += size
            reached += size if self._advancing[area] else 0
        fraction, exponent = frexp(view.layouts)
        bits = max(exponent + 2.0 * fraction - 2.0, 0.0)  # Nearly the layouts' logarithm.
        corners, edges = view.by_neighbours[3], view.by_neighbours[5]
        return [
            min(view.density, 0.5),
            sqrt(interior),
            1.0 / (1.0 + interior / 8),
            1.0 / (1.0 + interior * view.density),
            float(corners),
            sqrt(corners),
            sqrt(edges),
            sqrt(reached),
            reached / (interior + 1.0),
            sqrt(bits),
            1.0 / (1.0 + bits / 6),
            sqrt(len(view.frontier)),
            min(lowest, 0.5),
            min(second, 0.5),
            merit,
            float(min(safe, 1)),
            1.0 / (1.0 + safe),
            no_low,
            no_high,
            sqrt(cleared),
        ]

    def _of_front(self, front: Front, sums: _FrontSums) -> list[float]:
        reach = shared = helped = 0  # The interior behind it, and what of that other fronts touch.
        for area in front.areas:
            size = self._view.area_sizes[area]
            reach += size
            shared += size if self._touching[area] > 1 else 0
            helped += size if self._advancing[area] > min(sums.safe, 1) else 0
        contacts = len(front.contacts)
        fifty_fifty = FiftyFiftyRisk(self._view, front)
        return [
            sqrt(sums.unknown),
            sqrt(sums.doubt),
            sums.mines / (sums.unknown + 0.5),
            sqrt(sums.likely),
            sqrt(len(front.clues)),
            sqrt(len([clue for clue in front.clues if len(clue.spots) == 2])),
            # Its way out.
            sqrt(contacts),
            1.0 / (1.0 + contacts),
            sums.depth / (contacts + 0.5),
            sqrt(reach),
            1.0 / (1.0 + reach / 8),
            shared / (reach + 1.0),
            helped / (reach + 1.0),
            # What may never be settled.
            sqrt(sums.dead),
            sqrt(sums.enclosed),
            sqrt(sums.hemmed),
            sqrt(sums.on_edge),
            sqrt(sums.halves),
            fifty_fifty.pairs,
            fifty_fifty.blocks,
            fifty_fifty.worst,
            # Its safe cells.
            1.0 / (1.0 + sums.safe),
            sqrt(sums.safe),
            sums.no_low,
            sums.no_high,
            sqrt(sums.cleared),
            sqrt(sums.fresh),
            sqrt(sums.watched),
            sqrt(sums.told),
            # Its next guess.
            min(sums.lowest, 0.5),
            min(sums.second, 0.5),
            sums.lowest_progress,
            sums.contact_progress,
            max(sums.merit, 0.5),
        ]
