"""A position as the numbers that the network reads. Changing them calls for a new fit.

Counts go in as roots or reciprocals, which every machine computes alike, unlike logarithms.
"""

from math import frexp, sqrt

from minescope.players.value.chart import Chart, Front
from minescope.players.value.sealing import Sealing
from minescope.players.value.tally import Tally
from minescope.players.value.view import View


class Traits:
    def __init__(self, view: View) -> None:
        self._chart = chart = Chart(view)
        self._tallies = [Tally(chart, front) for front in chart.fronts]
        # Per area, the fronts that touch it, and those of them that have a safe cell to open.
        self._touching = [0] * len(view.area_sizes)
        self._advancing = [0] * len(view.area_sizes)
        risks = [view.density, view.density]
        dead = 1.0
        for front, tally in zip(chart.fronts, self._tallies, strict=True):
            risks += [tally.lowest, tally.second]
            dead = min(dead, tally.lowest_dead)
            for area in front.areas:
                self._touching[area] += 1
                self._advancing[area] += min(tally.safe, 1)
        risks.sort()
        if risks[0] == 1.0:
            risks = [dead, dead] if dead < 1.0 else [0.0, 0.0]
        self.safety = 1.0 - risks[0]  # Of the safest move that tells something.
        self.board = self._of_board(risks[0], risks[1])
        self.fronts = [
            self._of_front(front, self._tallies[at]) for at, front in enumerate(chart.fronts)
        ]

    def _of_board(self, lowest: float, second: float) -> list[float]:
        view = self._chart.view
        safe = 0
        no_low = no_high = 1.0
        cleared, merit = 0.0, 0.5
        for tally in self._tallies:
            safe += tally.safe
            no_low *= tally.no_low
            no_high *= tally.no_high
            cleared += tally.cleared
            merit = max(merit, tally.merit)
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

    def _of_front(self, front: Front, tally: Tally) -> list[float]:
        reach = shared = helped = 0  # The interior behind it, and what of that other fronts touch.
        for area in front.areas:
            size = self._chart.view.area_sizes[area]
            reach += size
            shared += size if self._touching[area] > 1 else 0
            helped += size if self._advancing[area] > min(tally.safe, 1) else 0
        contacts = len(front.contacts)
        sealing = Sealing(self._chart, front)
        return [
            sqrt(tally.unknown),
            sqrt(tally.doubt),
            tally.mines / (tally.unknown + 0.5),
            sqrt(tally.likely),
            sqrt(len(front.clues)),
            sqrt(len([clue for clue in front.clues if len(clue.cells) == 2])),
            # Its way out.
            sqrt(contacts),
            1.0 / (1.0 + contacts),
            tally.depth / (contacts + 0.5),
            sqrt(reach),
            1.0 / (1.0 + reach / 8),
            shared / (reach + 1.0),
            helped / (reach + 1.0),
            # What may never be settled.
            sqrt(tally.dead),
            sqrt(tally.enclosed),
            sqrt(tally.hemmed),
            sqrt(tally.on_edge),
            sqrt(tally.halves),
            sealing.pairs,
            sealing.blocks,
            sealing.worst,
            # Its safe cells.
            1.0 / (1.0 + tally.safe),
            sqrt(tally.safe),
            tally.no_low,
            tally.no_high,
            sqrt(tally.cleared),
            sqrt(tally.fresh),
            sqrt(tally.watched),
            sqrt(tally.told),
            # Its next guess.
            min(tally.lowest, 0.5),
            min(tally.second, 0.5),
            tally.lowest_progress,
            tally.contact_progress,
            max(tally.merit, 0.5),
        ]
