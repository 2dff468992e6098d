"""How cost grows with the board, and the share of played positions that are counted exactly."""

import tracemalloc
from statistics import median

from measuring import cpu_ms, finished, forget, play

from minescope import Game, analyse

# Expert, then 10 and 80 times its area at its density.
LEVELS = [(30, 16, 99), (96, 50, 990), (200, 192, 7920)]


def long_game(level):
    """The first seed whose game opens at least 90% of the safe cells, and its positions."""
    width, height, mines = level
    for seed in range(10_000):
        positions = list(play(Game(*level, seed, "opening"), "safest", "opening"))
        if sum(map(str.isdigit, positions[-1].cells)) >= 0.9 * (width * height - mines):
            return seed, positions
    raise SystemExit("No game got that far.")


def fastest_ms(work):
    return min(cpu_ms(work) for _ in range(7))


def allocated_megabytes(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def growth(level):
    seed, positions = long_game(level)
    middle = positions[len(positions) // 2]

    def afresh():
        forget()
        analyse(middle)

    def whole_game():
        finished(Game(*level, seed, "opening"), "safest", "opening")

    cold, cold_memory = fastest_ms(afresh), allocated_megabytes(afresh)
    following = [cpu_ms(analyse, position) for position in positions]
    print(
        f"| {'x'.join(map(str, level))} | {cold:.2f} ms, {cold_memory:.2f} MB "
        f"| {median(following):.2f} ms | {len(positions)} "
        f"| {fastest_ms(whole_game):,.0f} ms, {allocated_megabytes(whole_game):.1f} MB |"
    )


def exact_share(level, games):
    exact = [
        analyse(position).exact
        for seed in range(games)
        for position in play(Game(*level, seed), "safest")
    ]
    print(f"{games:,} games of {level}: {sum(exact):,} of {len(exact):,} positions exact")


if __name__ == "__main__":
    print("| Board | One position | After a move | Turns | Whole game |\n|---|---|---|---|---|")
    for level in LEVELS:
        growth(level)
    exact_share((30, 16, 99), 10_000)
    exact_share((100, 100, 2000), 20)
