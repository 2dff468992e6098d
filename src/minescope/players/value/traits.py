"""A position as the numbers that the network reads. Changing them calls for a new fit.

Counts go in as roots or reciprocals, which every machine computes alike, unlike logarithms.
"""

from math import frexp, sqrt

from minescope.players.value.census import Census
from minescope.players.value.chart import Chart, Front
from minescope.players.value.sealing import Sealing
from minescope.players.value.view import View


class Traits:
    def __init__(self, view: View) -> None:
        self._chart = chart = Chart(view)
        self._censuses = [Census(chart, front) for front in chart.fronts]
        # Per area, the fronts that touch it, and those of them that have a safe cell to open.
        self._touching = [0] * len(view.area_sizes)
        self._advancing = [0] * len(view.area_sizes)
        risks = [view.density, view.density]
        dead = 1.0
        for front, census in zip(chart.fronts, self._censuses, strict=True):
            risks += [census.lowest, census.second]
            dead = min(dead, census.lowest_dead)
            for area in front.areas:
                self._touching[area] += 1
                self._advancing[area] += min(census.safe, 1)
        risks.sort()
        if risks[0] == 1.0:
            risks = [dead, dead] if dead < 1.0 else [0.0, 0.0]
        self.safety = 1.0 - risks[0]  # Of the safest move that tells something.
        self.board = self._of_board(risks[0], risks[1])
        self.fronts = [
            self._of_front(front, self._censuses[at]) for at, front in enumerate(chart.fronts)
        ]

    def _of_board(self, lowest: float, second: float) -> list[float]:
        view = self._chart.view
        safe = 0
        no_low = no_high = 1.0
        cleared, merit = 0.0, 0.5
        for census in self._censuses:
            safe += census.safe
            no_low *= census.no_low
            no_high *= census.no_high
            cleared += census.cleared
            merit = max(merit, census.merit)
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

    def _of_front(self, front: Front, census: Census) -> list[float]:
        reach = shared = helped = 0  # The interior behind it, and what of that other fronts touch.
        for area in front.areas:
            size = self._chart.view.area_sizes[area]
            reach += size
            shared += size if self._touching[area] > 1 else 0
            helped += size if self._advancing[area] > min(census.safe, 1) else 0
        contacts = len(front.contacts)
        sealing = Sealing(self._chart, front)
        return [
            sqrt(census.unknown),
            sqrt(census.doubt),
            census.mines / (census.unknown + 0.5),
            sqrt(census.likely),
            sqrt(len(front.clues)),
            sqrt(len([clue for clue in front.clues if len(clue.cells) == 2])),
            # Its way out.
            sqrt(contacts),
            1.0 / (1.0 + contacts),
            census.depth / (contacts + 0.5),
            sqrt(reach),
            1.0 / (1.0 + reach / 8),
            shared / (reach + 1.0),
            helped / (reach + 1.0),
            # What may never be settled.
            sqrt(census.dead),
            sqrt(census.enclosed),
            sqrt(census.hemmed),
            sqrt(census.on_edge),
            sqrt(census.halves),
            sealing.pairs,
            sealing.blocks,
            sealing.worst,
            # Its safe cells.
            1.0 / (1.0 + census.safe),
            sqrt(census.safe),
            census.no_low,
            census.no_high,
            sqrt(census.cleared),
            sqrt(census.fresh),
            sqrt(census.watched),
            sqrt(census.told),
            # Its next guess.
            min(census.lowest, 0.5),
            min(census.second, 0.5),
            census.lowest_progress,
            census.contact_progress,
            max(census.merit, 0.5),
        ]
