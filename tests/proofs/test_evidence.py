"""Reading only a part of the board gives what reading all of it would."""

from hypothesis import given
from hypothesis import strategies as st

from brute import cells_of, positions
from minescope import Game
from minescope.board.edges import CLOSED
from minescope.board.position import with_covered
from minescope.proofs.deduction import Deduction
from minescope.proofs.evidence import Evidence
from minescope.proofs.explain import plainest

BOARDS = positions(max_side=9, max_covered=40)


def everything_in(evidence):
    every = cells_of(evidence.position, "012345678HF")
    return evidence.clues, [evidence.touching(cell) for cell in every]


@given(BOARDS, st.data(), st.sampled_from([CLOSED, frozenset({"top", "right"})]))
def test_following_an_earlier_position_changes_no_clue(position, data, edges):
    cell = data.draw(st.sampled_from(cells_of(position, "012345678HF")))
    earlier = Evidence(with_covered(position, [cell]), edges)
    everything_in(earlier)
    later = Evidence(position, edges)
    later.follow(earlier)
    assert everything_in(later) == everything_in(Evidence(position, edges))


def test_a_move_leaves_distant_clues_as_they_were_read():
    game = Game(30, 16, 99, seed=1, start="opening")
    game.play("open", 3, 3)
    earlier = Evidence(game.position, CLOSED)
    clue = earlier.clues[0]
    game.play("flag", 15, 29)
    later = Evidence(game.position, CLOSED)
    later.follow(earlier)
    assert later.clue(clue.at) is clue


@given(BOARDS)
def test_the_reasoning_near_a_cell_is_that_of_the_whole_board(position):
    evidence = Evidence(position, CLOSED)
    whole = evidence.deduction
    for cell in cells_of(position, "H"):
        near = evidence.deduction_at(cell)
        assert (cell in near.settled) == (cell in whole.settled)
        if cell in whole.settled:
            used = evidence.clues_of(near.steps_to([cell]))
            assert used == evidence.clues_of(whole.steps_to([cell]))


@given(BOARDS, st.data())
def test_the_plainest_cell_is_the_first_that_the_whole_board_reaches(position, data):
    if steps := Evidence(position, CLOSED).deduction.settled:
        cells = data.draw(st.lists(st.sampled_from(sorted(steps)), min_size=1, unique=True))
        assert plainest(position, cells) == min(cells, key=steps.get)


@given(BOARDS, st.integers(1, 8))
def test_unfinished_clues_find_the_same_safe_cells_in_the_same_order(position, count):
    def safe_steps(deduction):
        return [step for step in deduction.steps if not step.is_mine][:count]

    evidence = Evidence(position, CLOSED)
    early = Deduction(evidence.unfinished_clues(), safe_steps=count)
    assert safe_steps(early) == safe_steps(evidence.deduction)
