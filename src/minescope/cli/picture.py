"""A screenshot as a command's board: what is said of the reading, and when it is not solved."""

from dataclasses import replace

from minescope.board.edges import OpenEdges, name_sides
from minescope.board.errors import UnreadableBoard
from minescope.board.question import Question
from minescope.board.total import with_total
from minescope.cli.output import notice
from minescope.vision.reading import WON, Reading, clash_text, doubt_text
from minescope.vision.rules import is_possible, is_won


def question_in(
    reading: Reading,
    mines: int | None,
    left: int | None,
    edges: OpenEdges | None,
    use_counter: bool,
) -> Question:
    """What the picture asks, once the options have had their say."""
    question, bare = reading.question, replace(reading.position, mines=None)
    if mines is not None or left is not None:
        if edges is None and question.open_edges:
            _take_as_whole(reading)
        question = Question(with_total(bare, mines, left))
    elif question.from_counter and use_counter:
        notice(
            f"The picture's counter makes {question.position.mines} mines; --mines overrides it."
        )
    else:
        question = Question(bare, open_edges=question.open_edges if edges is None else edges)
    if reading.doubtful:
        notice(f"Warning: {doubt_text(reading)}")
    return question


def check_solvable(reading: Reading, question: Question) -> None:
    position, edges = question.position, question.open_edges
    if reading.clashing and not is_possible(replace(position, mines=None), edges):
        raise UnreadableBoard(
            f"{clash_text(reading)} Correct this grid and solve it as text:\n{position}".rstrip()
        )
    # A game that was lost with no cell left to open is no win.
    if not edges and not reading.doubtful and reading.ending != "lost" and is_won(position):
        raise UnreadableBoard(WON)


def _take_as_whole(reading: Reading) -> None:
    """A total says that the board is whole. That is believed unless the picture shows otherwise."""
    sides = name_sides(reading.question.open_edges)
    if reading.cut or not (reading.clashing or is_possible(reading.position)):
        raise UnreadableBoard(
            f"The picture shows part of a board, which goes on at the {sides}, so a mine total "
            "does not apply. Solve it with --density P, such as 0.2."
        )
    notice(
        f"No border is seen at the {sides}. The board is taken as whole, because a total was "
        "given. If it is part of a larger one, give --density P instead."
    )
