import hashlib

import pytest
from hypothesis import example, given

import brute
from cases import shared_lines
from minescope import Contradiction, Game, Move, Position, analyse, player
from minescope.players.advice import advise
from minescope.solver.fifty_fifty import fifty_fifties


def play(name, game, **options):
    bot = player(name, game.seed, **options)
    while game.status == "playing":
        position = game.position
        moves = bot.moves(position)
        yield position, moves
        for move in moves:
            game.play(move.action, move.row, move.col)


def rules_move(text, mines):
    return player("rules").moves(Position.parse(text, mines=mines))[0]


def test_rules_opens_the_centre():
    assert rules_move("?????\n?????\n?????", 2) == Move("open", 1, 2, guess=True)


def test_rules_takes_the_first_number_that_decides_and_trusts_flags():
    assert rules_move("1???1\n11?F?", 2) == Move("flag", 0, 1)
    assert rules_move("1F???\n?????", 3) == Move("open", 1, 0)


def test_rules_guesses_inside_then_on_an_edge_then_in_a_corner():
    assert rules_move("1??\n???\n???", 2) == Move("open", 1, 1, guess=True)
    assert rules_move("?1?", 1) in (Move("open", 0, 0, True), Move("open", 0, 2, True))
    for seed in range(8):
        (move,) = player("rules", seed).moves(Position.parse("???\n?1?\n???", mines=1))
        assert (move.row + move.col) % 2 == 1


@pytest.mark.parametrize("name", ["safest", "best"])
@given(position=brute.positions() | brute.grids())
def test_certain_moves_are_all_that_is_proven_else_there_is_one_guess(name, position):
    layouts = brute.layouts(position)
    if not layouts:
        with pytest.raises(Contradiction):
            player(name).moves(position)
        return
    moves = player(name).moves(position)
    risks = {c: sum(c in mines for mines in layouts) for c in brute.cells_of(position, "H")}
    certain = {Move("open", *cell) for cell, risk in risks.items() if risk == 0}
    certain |= {Move("flag", *cell) for cell, risk in risks.items() if risk == len(layouts)}
    if all(risk == len(layouts) for risk in risks.values()):
        assert moves == []
    elif certain:
        bare = brute.layouts(position.without_flags())
        firm = {m for m in certain if len({(m.row, m.col) in mines for mines in bare}) == 1}
        assert set(moves) == (firm or certain)
    else:
        (move,) = moves
        assert move.guess
        assert name == "best" or risks[move.row, move.col] == min(risks.values())
    assert all(move.reason.endswith(".") for move in moves[:2])


@given(brute.stuck_positions())
def test_best_plays_small_endgames_perfectly(position):
    layouts, covered = brute.layouts(position), frozenset(brute.cells_of(position, "H"))
    wins = {cell: brute.wins_by_opening(cell, layouts, covered) for cell in sorted(covered)}
    analysis = analyse(position)
    if position.cells.strip("H"):
        advice = advise(analysis)
        assert wins[advice.row, advice.col] == max(wins.values())
        assert advice.win_chance == max(wins.values()) / len(layouts)


@given(brute.stuck_positions(max_side=7))
@example(Position.parse("7x2x2\nHHHH100\nH1HH100"))
def test_a_true_fifty_fifty_is_taken_before_any_other_guess(position):
    analysis = analyse(position)
    if (groups := fifty_fifties(analysis)) and not analysis.safe and position.cells.strip("H"):
        advice = advise(analysis)
        assert any((advice.row, advice.col) in group for group in groups)


@pytest.mark.parametrize("budget", [0, 10**6])
def test_advice_at_a_density_gives_a_proof_even_beside_an_estimate(budget):
    position = Position.parse("7x2\n0HHH1HH\nHHHHHHH")
    advice = advise(analyse(position, density=0.2, budget=budget))
    assert (advice.row, advice.col, advice.guess) == (0, 1, False)
    assert "row 1, column 1" in advice.reason


@pytest.mark.parametrize("case", shared_lines("endgames.jsonl"))
def test_shared_endgames(case):
    advice = advise(analyse(Position.parse(case["position"])))
    assert case["wins"][f"{advice.row},{advice.col}"] == max(case["wins"].values())
    assert advice.win_chance == max(case["wins"].values()) / case["layouts"]


@pytest.mark.parametrize("name", ["rules", "safest", "best"])
def test_a_player_who_takes_over_midway_moves_the_same(name):
    for seed in range(4):
        for position, moves in play(name, Game(16, 12, 40, seed)):
            assert player(name, seed).moves(position) == moves


@given(brute.positions(), brute.positions())
def test_rules_moves_the_same_whatever_it_saw_before(earlier, position):
    bot = player("rules")
    for shown in (earlier, position, position.without_flags(), position):
        assert bot.moves(shown) == player("rules").moves(shown)


def test_a_player_recovers_from_a_wrong_flag():
    bot = player("best")
    sound, wrong = Position.parse("121\n???", mines=2), Position.parse("121\n?F?", mines=2)
    moves = bot.moves(sound)
    for _ in range(2):  # The second time, it must not go on from what the first left half done.
        with pytest.raises(Contradiction):
            bot.moves(wrong)
    assert bot.moves(sound) == moves == [Move("flag", 1, 0), Move("flag", 1, 2), Move("open", 1, 1)]


def test_a_player_forgets_what_it_proved_with_another_total():
    bot = player("best")
    assert Move("flag", 0, 2) in bot.moves(Position.parse("?1?1?", mines=1))
    assert Move("open", 0, 2) in bot.moves(Position.parse("?1?1?", mines=2))


def test_past_the_budget_certain_moves_are_still_right():
    certain = 0
    for seed in range(6):
        game = Game(16, 16, 40, seed, "opening")
        for _, moves in play("best", game, start="opening", budget=0):
            for move in moves:
                if not move.guess:
                    assert ((move.row, move.col) in game.layout.mines) == (move.action == "flag")
                    certain += 1
    assert certain > 300


def test_advice_names_both_cells_when_it_is_not_the_safest():
    guesses = (
        analyse(position)
        for seed in range(50)
        for position, moves in play("best", Game(30, 16, 99, seed))
        if moves[0].guess
    )
    analysis = next(analysis for analysis in guesses if advise(analysis).safest)
    advice = advise(analysis)
    row, col = advice.safest
    assert analysis.probability(row, col) < advice.probability
    assert f"row {row + 1}, column {col + 1}" in advice.reason


@pytest.mark.parametrize(
    ("name", "signature"),
    [("rules", "e01eae3d118c"), ("safest", "22bcfaf3471d"), ("best", "7fef96987c4a")],
)
def test_the_signature_of_a_few_games(name, signature):
    """Only a change to how a player plays may change this, on any build or Python version."""
    digest = hashlib.sha256()
    for seed in range(25):
        game = Game(30, 16, 99, seed)
        list(play(name, game))
        digest.update(repr(game.moves).encode())
    assert digest.hexdigest()[:12] == signature
