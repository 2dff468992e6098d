from itertools import combinations

import pytest

from minescope import Game, Layout, Position, evaluate, player
from minescope.bench.regret import Tally, regret_of
from minescope.bench.score import mean_cost

# After a click on the left, the 1 proves the first mine, and the other is one of the last three.
ROW = Layout.from_rows(["..*..*"])


def costs(layout, *moves):
    game = Game.from_layout(layout)
    for move in moves:
        assert game.play(*move)
    regret = regret_of(game, 0, "classic", given_moves=1)
    return {kind: tally.costs for kind, tally in regret.kinds.items()}


def test_a_proven_mine_costs_the_whole_chance_of_winning():
    chance = evaluate(Position.parse("6x1x2\n01HHHH")).win_chance
    assert costs(ROW, ("open", 0, 0), ("open", 0, 2)) == {"proven_mine": chance}


def test_a_guess_beside_a_proven_cell_is_needless_even_when_it_survives():
    # The 1 holds the only mine, so the last two cells are safe, and tell which it is.
    layout = Layout.from_rows(["*...."])
    assert costs(layout, ("open", 0, 1), ("open", 0, 2)) == {"needless_guess": 0.5}


def test_a_wrong_flag_is_to_blame_for_all_that_follows():
    plain = costs(ROW, ("open", 0, 0), ("open", 0, 2))
    flagged = costs(ROW, ("open", 0, 0), ("flag", 0, 4), ("flag", 0, 3), ("open", 0, 2))
    assert flagged == {"wrong_flag": plain["proven_mine"]}


def test_a_chord_is_judged_by_the_cells_that_it_opens():
    layout = Layout.from_rows(["*.", "..", ".."])
    moves = ("open", 1, 0), ("flag", 0, 1), ("chord", 1, 0)
    assert costs(layout, *moves)["wrong_flag"] > 0


@pytest.mark.parametrize("name", ["rules", "safest", "best"])
def test_over_every_layout_the_costs_are_exactly_the_gap_to_perfect_play(name):
    cells = [(row, col) for row in range(3) for col in range(4)][1:]
    perfect = evaluate(Position(4, 3, 3, "H" * 12)).of(0, 0)
    results = []
    for mines in combinations(cells, 3):
        game, bot = Game.from_layout(Layout(4, 3, mines)), player(name)
        game.play("open", 0, 0)
        while game.status == "playing":
            for move in bot.moves(game.position):
                game.play(move.action, move.row, move.col)
        regret = regret_of(game, 0, "classic", given_moves=1)
        results.append((game.status == "won") + regret.total.costs)
    assert perfect.exact
    assert sum(results) / len(results) == pytest.approx(perfect.win_chance)


def test_the_interval_is_that_of_a_mean():
    # Fifty games that cost 0.2 and fifty that cost nothing.
    assert mean_cost(Tally(costs=10, squares=2), 100) == pytest.approx(
        (0.1, 0.0803, 0.1197), abs=1e-4
    )
    assert mean_cost(Tally(costs=0.2, squares=0.04), 1) == (0.2, 0, 1)
