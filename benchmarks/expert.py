"""The first analysis of an Expert position beside ms_toollib, and whole games by `safest`."""

import resource
from statistics import median
from time import perf_counter, process_time

from games import play
from peer import peer_analysis, shared_positions

from minescope import Game, Position, analyse

GAMES = 2000


def fastest_ms(work, before=lambda: None):
    times = []
    for _ in range(7):
        before()
        began = perf_counter()
        work()
        times.append(perf_counter() - began)
    return min(times) * 1000


def forget():
    """Analysing another board drops the counts kept from the last one."""
    analyse(Position(1, 1, 0, "H"))


def compare(title, positions):
    ours = [fastest_ms(lambda p=p: analyse(p).layouts, forget) for p in positions]
    theirs = [fastest_ms(peer_analysis(position)) for position in positions]
    print(f"{len(positions)} {title}")
    for name, pick in (("median", median), ("slowest", max)):
        a, b = pick(ours), pick(theirs)
        print(f"  {name}: {a:.3f} ms, ms_toollib {b:.3f} ms, {b / a:.1f}× faster")


def main():
    began, wins = process_time(), 0
    for seed in range(GAMES):
        game = Game(30, 16, 99, seed)
        for _ in play(game, "safest"):
            pass
        wins += game.status == "won"
    ms = (process_time() - began) / GAMES * 1000
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"safest: {wins / GAMES:.1%} of {GAMES} games, {ms:.2f} ms a game, {megabytes:.0f} MB")

    games = (Game(30, 16, 99, seed) for seed in range(20))
    played = [position.without_flags() for game in games for position in play(game, "safest")]
    compare("positions from play", [position for position in played if position.cells.strip("H")])
    shared = shared_positions("positions.jsonl")
    if expert := [position for name, position in shared.items() if name.startswith("expert")]:
        compare("shared Expert positions", expert)


if __name__ == "__main__":
    main()
