"""Predicted chances of winning against how often the games were won, and the time to predict them.

Run it on a compiled build: python benchmarks/calibration.py [SHARE]
It takes a quarter of an hour, or that share of it. It fails when a tenth of the predictions is off
by more than the target, or when an Expert position takes too long at the median.
"""

import sys
from math import sqrt
from random import Random
from statistics import fmean, median, quantiles
from typing import NamedTuple

from measuring import cpu_ms, finished, forget

from minescope import Game, analyse, evaluate, player
from minescope.board.level import EASY, EXPERT, MEDIUM, Level
from minescope.coach.judge import ESTIMATE_ERROR, MARGIN, judge_of
from minescope.players.best import _early_guess
from minescope.players.prospects import Prospects
from minescope.solver.analysis import cached_analyse, knowledge_of, risks_of
from minescope.solver.budget import FULL
from minescope.solver.deduce import settled_odds

FIRST_SEED = 40_000_000  # Nothing was trained or fitted on these.
PRACTICE = Level(10, 10, 20)
RUNS = [
    (EASY, "classic", 10_000),
    (EASY, "opening", 20_000),
    (MEDIUM, "classic", 6000),
    (MEDIUM, "opening", 8000),
    (EXPERT, "classic", 3500),
    (EXPERT, "opening", 3500),
]
TARGET_GAP = 0.03
TARGET_MS = 30


class Prediction(NamedTuple):
    chance: float
    exact: bool
    won: bool


def guesses(game, start="classic"):
    """Let `best` play, yielding each position after the first in which nothing is proven safe."""
    bot = player("best", game.seed, start)
    while game.status == "playing":
        position = game.position
        moves = bot.moves(position)
        if moves[0].guess and game.moves:
            yield position
        for move in moves:
            game.play(move.action, move.row, move.col)


def poor_cell(position, random):
    """Any cell that may be safe, as often from the frontier as from the whole board."""
    analysis = analyse(position)
    cells = [cell for cell, risk in risks_of(analysis).items() if risk < 1]
    frontier = [cell for cell in cells if cell not in analysis.interior]
    return random.choice(frontier if frontier and random.random() < 0.5 else cells)


def predictions(level, start, games):
    """Those for the best player's guesses, and those for a poor guess in place of each."""
    best, poor = [], []
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        game, random, made = Game(*level, seed, start), Random(f"poor {seed}"), []
        for position in guesses(game, start):
            evaluation = evaluate(position, start)
            made.append((evaluation.win_chance, evaluation.exact))
            pick = evaluation.of(*poor_cell(position, random))
            branch = Game.from_layout(game.layout, position)
            branch.play("open", pick.row, pick.col)
            won = finished(branch, "best", start).status == "won"
            poor.append(Prediction(pick.win_chance, pick.exact, won))
        best += [Prediction(*figures, game.status == "won") for figures in made]
    return {"best": best, "poor": poor}


def gap(some):
    return fmean(each.won - each.chance for each in some)


def table_row(title, made):
    """Prints how far each tenth was off, in points. Returns the worst."""
    known = sorted((each for each in made if each.chance is not None), key=lambda each: each.chance)
    count = len(known)
    gaps = [gap(known[count * at // 10 : count * (at + 1) // 10]) for at in range(10)]
    noise = sqrt(fmean(each.chance * (1 - each.chance) for each in known) * 10 / count)
    estimates = [each for each in known if not each.exact]
    cells = [
        title,
        f"{count:,}" + f" of {len(made):,}" * (count < len(made)),
        " ".join(f"{100 * each:+.1f}" for each in gaps),
        f"{100 * noise:.1f}",
        f"{100 * gap(estimates):+.1f} over {len(estimates):,}" if estimates else "",
    ]
    print(f"| {' | '.join(cells)} |", flush=True)
    return max(map(abs, gaps))


def expert_ms(games):
    """The time for a position's chance and its candidates, with nothing kept from the last."""
    times = []
    seeds = range(FIRST_SEED - games, FIRST_SEED)
    for position in [each for seed in seeds for each in guesses(Game(*EXPERT, seed))]:
        forget()
        cached_analyse.cache_clear()
        _early_guess.cache_clear()
        times.append(cpu_ms(lambda each: evaluate(each).candidates, position))
    tail = quantiles(times, n=20)[-1]
    print(f"{len(times)} Expert guesses: median {median(times):.1f} ms, 95% {tail:.0f} ms")
    return median(times)


def cost_errors(games):
    """Where a search gives the true cost of a good guess, how often the estimate condemns it."""
    condemned = []
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        for position in guesses(Game(*PRACTICE, seed)):
            judge = judge_of(analyse(position), "classic")
            if not (judge.worth.chance and judge.worth.chance.exact):
                continue
            odds = settled_odds(knowledge_of(position), position.mines, FULL)
            prospects, cells = Prospects(odds), [judge.worth.advice.cell, *judge.worth.promising(4)]
            indexes = [row * position.width + col for row, col in cells]
            if judge.analysis.layouts < 100 or prospects.estimated(indexes[:1]) is None:
                continue
            best, *others = [prospects.estimated([at]) * (1 - odds.chance[at]) for at in indexes]
            for cell, other in zip(cells[1:], others, strict=True):
                if cell != cells[0] and judge.cost([cell]) <= MARGIN:
                    condemned.append(best - other > MARGIN + ESTIMATE_ERROR * best)
    print(f"{len(condemned)} good guesses: the estimate calls {sum(condemned)} of them mistakes")


def main(share=1.0):
    slow = expert_ms(100) > TARGET_MS
    cost_errors(3000)
    worst = 0
    for level, start, games in RUNS:
        for name, made in predictions(level, start, round(games * share)).items():
            worst = max(worst, table_row(f"{level}, {start}, {name}", made))
    return slow or worst > TARGET_GAP


if __name__ == "__main__":
    sys.exit(main(*map(float, sys.argv[1:])))
