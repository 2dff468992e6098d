"""Which safe click saves the most clicks. Compiled.

The candidates are opening a safe cell, and chording a number whose mines are all proven. Each is
described by a few figures, and scored by their weighted sum. The weights only rank safe clicks.
"""

from math import sqrt
from typing import Final

from minescope.board.flood import COVERED
from minescope.board.grid import block
from minescope.solver.knowledge import MINE, OPEN, SAFE, UNKNOWN, Knowledge

# Each figure's weight for a chord and for a left click. docs/players.md says how they were fitted.
WEIGHTS: Final = {
    "click": (0.41, -0.41),
    "flags": (-3.84, 0.00),
    "cells": (-0.19, -0.41),
    "lone cells": (3.88, 4.57),
    "opening": (4.16, 6.71),
    "best next chord": (1.43, 2.32),
    "other next chords": (0.90, 0.00),
    "new clues": (0.37, 0.43),
    "clearing clues": (0.02, 0.52),
    "no news": (-0.24, -0.84),
    "plan before": (-1.84, -1.33),
    "plan after": (1.10, 0.85),
    "hope before": (-0.71, -0.15),
    "hope after": (0.74, 0.33),
    "promise of opened cells": (0.59, 0.94),
    "promise of ready numbers": (-0.21, 1.27),
    "promise of other numbers": (1.83, 2.22),
    "promise of safe cells": (0.62, 2.31),
    "promise of unknown cells": (0.72, 1.36),
}
# A chord that only breaks even still leaves flags behind, and opens cells to chord from.
_CHORD_COST: Final = 0.6
# A chord that is only planned costs a little over its click, as it may never be needed.
_PLANNED_COST: Final = 1.2
# How far a promise is rounded off. More gives more credit to a chord that would lose as yet.
_ROUNDING: Final = 1.4
# A plan takes in the chords this many cells from the click. A longer reach is slower.
_REACH: Final = 3


class Thrift:
    """Scores the clicks in one position. `chance` is each cell's chance of a mine."""

    def __init__(self, knowledge: Knowledge, chance: list[float]) -> None:
        self._width = knowledge.width
        self._neighbours = knowledge.neighbours
        self._state, self._need, self._room = knowledge.state, knowledge.need, knowledge.room
        self._marks = knowledge.marks
        self._chance = chance
        # Filled in as they are needed; -1 until then.
        self._clear = [-1.0] * len(chance)
        self._zero = [-1.0] * len(chance)
        self._lone = [-1.0] * len(chance)
        self._taken = [False] * len(chance)  # Opened or flagged by the click being scored.
        safe = knowledge.settled(SAFE)
        numbers = {near for cell in safe for near in self._neighbours[cell] if self._is_ready(near)}
        self.choices = safe + sorted(numbers)  # The cells to open, and the numbers to chord.
        self._settled = {cell: at for at, cell in enumerate(self.choices) if self._is_settled(cell)}

    def ranked(self, for_chord: list[float], for_open: list[float]) -> list[int]:
        """The choices, highest score first. The earlier wins a tie."""
        scores: list[tuple[float, int]] = []
        for place, cell in enumerate(self.choices):
            weights = for_chord if self._state[cell] == OPEN else for_open
            score = 0.0
            for at, figure in enumerate(self._figures(cell)):
                score += figure * weights[at]
            scores.append((-score, place))
        return [self.choices[place] for _, place in sorted(scores)]

    def covered_around(self, cell: int, state: int) -> list[int]:
        return [
            near
            for near in self._neighbours[cell]
            if self._state[near] == state and self._marks[near] == COVERED
        ]

    def _is_ready(self, cell: int) -> bool:
        """Whether it is a number whose mines are all known, so that it can be chorded."""
        return self._state[cell] == OPEN and not self._room[cell]

    def _figures(self, cell: int) -> list[float]:
        """In the order of WEIGHTS."""
        is_chord = self._state[cell] == OPEN
        opens = self.covered_around(cell, SAFE) if is_chord else [cell]
        flags = self.covered_around(cell, MINE) if is_chord else []
        near = sorted({each for taken in opens + flags for each in self._neighbours[taken]})
        near = [each for each in near if each != cell and self._state[each] != MINE]
        certain = self._settled_within_reach(cell)
        hoped = [cell, *near]
        near = [each for each in near if each not in opens]
        plan_before, hope_before = self._plan(certain), self._plan(hoped)
        promise_before = self._promises(near)
        self._take(opens + flags, True)
        plan_after, hope_after = self._plan(certain), self._plan(hoped)
        promise_after = self._promises(near)
        lone = best_next = all_next = promise = clues = clearing = 0.0
        no_zero = 1.0
        for opened in opens:
            lone += self._lone_chance(opened)
            no_zero *= 1.0 - self._zero_chance(opened)
            clear = self._clear_chance(opened)
            at_once = self._chord_gain(opened) * (clear - self._zero_chance(opened))
            best_next, all_next = max(best_next, at_once), all_next + at_once
            promise += self._promise(opened)
            if not self._is_settled(opened):
                clues, clearing = clues + 1.0, clearing + clear
        self._take(opens + flags, False)
        return [
            1.0, float(len(flags)), float(len(opens)), lone, 1.0 - no_zero, best_next,
            all_next - best_next, clues, clearing, 0.0 if clues else 1.0, plan_before, plan_after,
            hope_before, hope_after, promise,
            *[after - promise_before[at] for at, after in enumerate(promise_after)],
        ]  # fmt: skip

    def _take(self, cells: list[int], taken: bool) -> None:
        for cell in cells:
            self._taken[cell] = taken

    def _is_settled(self, cell: int) -> bool:
        """Whether it is safe, and all its neighbours are known."""
        if self._state[cell] != SAFE:
            return self._is_ready(cell)
        for near in self._neighbours[cell]:  # noqa: SIM110 - a plain loop compiles to far less
            if self._state[near] == UNKNOWN:
                return False
        return True

    def _settled_within_reach(self, cell: int) -> list[int]:
        """In the order of `choices`."""
        around = block(self._width, len(self._marks), cell, _REACH)
        places = sorted([self._settled[near] for near in around if near in self._settled])
        return [self.choices[place] for place in places]

    def _plan(self, centres: list[int]) -> float:
        """The most clicks saved by chording some of these cells, the best first.

        A chord that loses a little is tried too, since its flags may make the next one pay.
        """
        saved = most_saved = 0.0
        taken: list[int] = []
        left = centres.copy()
        while left:
            best, most = -1, -1.0
            for at, centre in enumerate(left):
                if (saving := self._saving(centre)) > most:
                    best, most = at, saving
            if best < 0 or saved + most < most_saved - 1.0:
                break
            centre = left.pop(best)
            saved += most * (1.0 - self._chance[centre])
            most_saved = max(most_saved, saved)
            for cell in [centre, *self._neighbours[centre]]:
                if self._is_left(cell):
                    self._taken[cell] = True
                    taken.append(cell)
        self._take(taken, False)
        return most_saved

    def _is_left(self, cell: int) -> bool:
        return self._marks[cell] == COVERED and not self._taken[cell]

    def _saving(self, centre: int) -> float:
        """The 3BV less the clicks, on average, of chording a safe cell once its mines are known."""
        saving = (self._lone_chance(centre) - 1.0 if self._is_left(centre) else 0.0) - _PLANNED_COST
        for near in self._neighbours[centre]:
            if self._is_left(near):
                mine = self._chance[near]
                saving += -1.0 if mine == 1.0 else (1.0 - mine) * self._lone_chance(near) - mine
        return saving

    def _promise(self, cell: int) -> float:
        """What a chord here may save one day: the saving, with its floor at 0 rounded off."""
        saving = self._saving(cell)
        return (1.0 - self._chance[cell]) * (saving + sqrt(saving * saving + _ROUNDING)) / 2

    def _promises(self, cells: list[int]) -> list[float]:
        """Summed over ready numbers, other numbers, safe cells and unknown cells."""
        sums = [0.0] * 4
        for cell in cells:
            state = self._state[cell]
            kind = 0 if self._is_ready(cell) else 1 if state == OPEN else 2 if state == SAFE else 3
            sums[kind] += self._promise(cell)
        return sums

    def _chord_gain(self, cell: int) -> float:
        """What a chord here would save, if anything, should no unknown neighbour be a mine."""
        gain, no_zero = -_CHORD_COST, 1.0
        for near in self._neighbours[cell]:
            if self._is_left(near):
                if self._state[near] == MINE:
                    gain -= 1.0
                else:
                    gain += self._lone_chance(near)
                    no_zero *= 1.0 - self._zero_chance(near)
        return max(gain + 1.0 - no_zero, 0.0)

    # The three chances below take cells to be independent, so they are rough.

    def _lone_chance(self, cell: int) -> float:
        """That the cell, if safe, is no zero and touches none, so that no opening reaches it."""
        if self._lone[cell] < 0.0:
            lone = 1.0 - self._zero_chance(cell)
            likeliest = 0.0
            for near in self._neighbours[cell]:
                if self._state[near] == SAFE or self._state[near] == UNKNOWN:
                    zero = self._zero_chance(near) * (1.0 - self._chance[near])
                    likeliest = max(likeliest, zero)
                    lone *= 1.0 - zero / 2  # Zeros come together, so each adds less than its share.
            self._lone[cell] = lone * (1.0 - likeliest) / (1.0 - likeliest / 2)
        return self._lone[cell]

    def _zero_chance(self, cell: int) -> float:
        if self._zero[cell] < 0.0:
            self._zero[cell] = 0.0 if self._touches_a_mine(cell) else self._clear_chance(cell)
        return self._zero[cell]

    def _touches_a_mine(self, cell: int) -> bool:
        for near in self._neighbours[cell]:  # noqa: SIM110 - a plain loop compiles to far less
            if self._state[near] == MINE:
                return True
        return False

    def _clear_chance(self, cell: int) -> float:
        """That none of the cell's unknown neighbours is a mine."""
        if self._clear[cell] < 0.0:
            clear = 1.0
            clues: list[int] = []  # Each one once for every cell that would be safe.
            for near in [cell, *self._neighbours[cell]]:
                if self._state[near] == UNKNOWN:
                    clear *= 1.0 if near == cell else 1.0 - self._chance[near]
                    clues += [clue for clue in self._neighbours[near] if self._state[clue] == OPEN]
            for clue in clues:
                if self._room[clue] - clues.count(clue) < self._need[clue]:
                    clear = 0.0
            self._clear[cell] = clear
        return self._clear[cell]
