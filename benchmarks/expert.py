"""The first analysis of an Expert position beside ms_toollib, and whole games by `safest`."""

from statistics import median
from time import process_time

from measuring import fastest_ms, finished, forget, play, process_megabytes, shared_positions
from peer import peer_analysis

from minescope import Game, analyse

GAMES = 2000


def compare(title, positions):
    ours = [fastest_ms(lambda p=p: analyse(p).layouts, forget) for p in positions]
    theirs = [fastest_ms(peer_analysis(position)) for position in positions]
    print(f"{len(positions)} {title}")
    for name, pick in (("median", median), ("slowest", max)):
        a, b = pick(ours), pick(theirs)
        print(f"  {name}: {a:.3f} ms, ms_toollib {b:.3f} ms, {b / a:.1f}× faster")


def main():
    began = process_time()
    wins = sum(finished(Game(30, 16, 99, seed), "safest").status == "won" for seed in range(GAMES))
    ms = (process_time() - began) / GAMES * 1000
    megabytes = process_megabytes()
    print(f"safest: {wins / GAMES:.1%} of {GAMES} games, {ms:.2f} ms a game, {megabytes:.0f} MB")

    games = (Game(30, 16, 99, seed) for seed in range(20))
    played = [position.without_flags() for game in games for position in play(game, "safest")]
    compare("positions from play", [position for position in played if position.cells.strip("H")])
    shared = shared_positions("positions.jsonl")
    if expert := [position for name, position in shared.items() if name.startswith("expert")]:
        compare("shared Expert positions", expert)


if __name__ == "__main__":
    main()
