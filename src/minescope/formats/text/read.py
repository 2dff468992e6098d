"""From text to a board: list the plausible readings, and keep those that make a possible board."""

import re
from contextlib import nullcontext, suppress
from itertools import chain
from typing import Final, NamedTuple

from minescope.board.edges import CLOSED, SIDES, OpenEdges
from minescope.board.errors import Contradiction, UnreadableBoard
from minescope.board.layout import Layout
from minescope.board.position import COVERED, FLAG, Position
from minescope.board.question import Question
from minescope.board.total import MissingTotal, with_total
from minescope.board.words import counted
from minescope.formats.text.caption import Caption, read_header
from minescope.formats.text.grids import Grid, blocks_of, grids, without_rules
from minescope.formats.text.lines import check_no_row_among, find_board, packed, read_lines
from minescope.formats.text.marks import DIGITS, HIDDEN_MINE, MINES, around, meanings, places
from minescope.solver.analysis import analysis_of

MAX_TEXT_BYTES: Final = 2**20

_CANONICAL: Final = re.compile(r"\s*+([0-9]{1,3})x([0-9]{1,3})(?:x([0-9]{1,5}))?\n([0-8HF\s]*+)")
# A reading passes as possible when it is too large or too tangled to disprove quickly.
_MOST_CELLS_COUNTED, _BUDGET = 1_000, 100_000
_SHARE_OF_SLIPS: Final = 0.15  # A wrong reading upsets more of the numbers than this.
_POSSIBLE, _SLIP, _ABSURD = range(3)
_NAMES: Final = {COVERED: "a covered cell", FLAG: "a flag", "0": "an open zero"}


class Reading(NamedTuple):
    board: Question | Layout
    skipped: tuple[str, ...] = ()  # The lines and remarks that were not read as cells.
    meaning: str = ""  # What tells it from the other readings, if there are any.


class SeveralReadings(UnreadableBoard):
    """The text could be any of `readings`, which come plainest first."""

    def __init__(self, readings: list[Reading]) -> None:
        super().__init__(readings)
        self.readings = readings

    def __str__(self) -> str:
        return f"The text is ambiguous: {', or '.join(each.meaning for each in self.readings)}."


class _Given(NamedTuple):
    """What is known beside the cells."""

    mines: int | None
    left: int | None
    open_edges: OpenEdges = CLOSED
    layouts: bool = False  # Whether a text that shows every mine is a layout.
    caption: Caption = Caption()


def read_text(
    text: str,
    mines: int | None = None,
    left: int | None = None,
    *,
    reading: int | None = None,
    open_edges: OpenEdges = CLOSED,
) -> Reading:
    """The board in the text. Where there could be several, `reading` picks one, counting from 1."""
    readings, _ = _readings(text, _Given(mines, left, open_edges, mines is None and left is None))
    if reading is None and len(readings) > 1:
        raise SeveralReadings(readings)
    if reading is not None and not 1 <= reading <= len(readings):
        there_are = counted(len(readings), "reading")
        raise UnreadableBoard(f"There is no reading {reading}: the text has {there_are}.")
    return readings[(reading or 1) - 1]


def read_position(text: str, mines: int | None = None, left: int | None = None) -> Position:
    """Only a `WxH` header, or a part of a larger board, may leave the total open."""
    readings, caption = _readings(text, _Given(mines, left))
    if len(readings) > 1:
        raise SeveralReadings(readings)
    question = readings[0].board
    assert isinstance(question, Question)
    if question.position.mines is None and not caption.is_header and not question.open_edges:
        raise MissingTotal(question.position)
    return question.position


def check_length(text: str) -> None:
    if len(text) > MAX_TEXT_BYTES or len(text.encode(errors="replace")) > MAX_TEXT_BYTES:
        raise UnreadableBoard("The text is too long: the limit is 1 MB.")


def _readings(text: str, given: _Given) -> tuple[list[Reading], Caption]:
    check_length(text)
    if form := _CANONICAL.fullmatch(text):  # A short cut: programs send these by the thousand.
        width, height, rows = int(form[1]), int(form[2]), form[4].split()
        if len(rows) == height and set(map(len, rows)) == {width}:
            position = Position(width, height, int(form[3]) if form[3] else None, "".join(rows))
            return [Reading(_with_counts(position, given))], Caption(is_header=True)
    lines = read_lines(text)
    span, caption = find_board(lines)
    given, span = given._replace(caption=caption), without_rules(span)
    blocks, kept = blocks_of(span, caption), []
    with suppress(UnreadableBoard) if blocks else nullcontext():  # Blocks need not join up.
        kept += _kept(grids(span, caption.size), given)
    for number, block in enumerate(blocks, 1):
        chosen = _kept(grids(block, caption.size), given)
        kept += [grid._replace(note=f"block {number} is the board") for grid in chosen]
    said = [line for line in lines if packed(line.text).strip("-") or line.remark]
    said = [line for line in said if not read_header(line.text)]
    check_no_row_among([] if caption.size else said, kept[0].size[0])
    readings: list[Reading] = []
    for grid in kept:
        board, read = _layout(grid, given) or _question(grid, given), set(grid.lines)
        unread = (line.remark if line in read else line.typed for line in said)
        skipped = tuple(dict.fromkeys(filter(None, unread)))
        if all(board != other.board for other in readings):  # Each board is offered once.
            readings.append(Reading(board, skipped, _difference(grid, kept)))
    return readings, caption


def _kept(choices: list[Grid], given: _Given) -> list[Grid]:
    """A last resort is never taken in silence: it is offered beside the reading that fails."""
    kept = _choose([grid for grid in choices if not grid.last_resort], given)
    others = [grid for grid in choices if grid.last_resort and DIGITS & set(chain(*grid.rows))]
    for any_edge in (False, True) if others else ():
        if any(_fit(grid, given, any_edge) == _POSSIBLE for grid in kept):
            break
        if possible := [g for g in _choose(others, given) if _fit(g, given, any_edge) == _POSSIBLE]:
            return kept + possible
    return kept


def _choose(choices: list[Grid], given: _Given) -> list[Grid]:
    """The readings that make a possible board, or else the plain one.

    A reading that a slip could have spoilt still stands in the way of every less plain one. So a
    mistyped number gets its contradiction or a question, and never another board.
    """
    tried: list[tuple[int, Grid]] = []
    for grid in choices:
        groups = meanings(grid.rows, given.caption.legend)
        for equally_likely in groups:
            read = [grid._replace(meaning=meaning) for meaning in equally_likely]
            if len(choices) == len(groups) == len(read) == 1:
                return read
            tried += [(_fit(each, given), each) for each in read]
            if any(fit != _ABSURD for fit, _ in tried[-len(read) :]):
                break
    sensible = [grid for fit, grid in tried if fit != _ABSURD]
    if not sensible:
        return [max((grid for _, grid in tried), key=lambda grid: COVERED in grid.meaning.values())]
    plain, possible = sensible[0], [grid for fit, grid in tried if fit == _POSSIBLE]
    return [plain, *(possible or (grid for grid in sensible if grid.rows != plain.rows))]


def _fit(grid: Grid, given: _Given, any_edge: bool = True) -> int:
    """Whether the reading is possible, a slip away from that, or absurd."""
    if _layout(grid, given):
        return _POSSIBLE
    position, unfinished = None, COVERED in grid.meaning.values()
    with suppress(UnreadableBoard):  # The totals disagree.
        question = _question(grid, given)
        position, any_edge = question.position, any_edge or bool(question.open_edges)
    # A board with no total may be a crop, with more covered cells past its edges.
    is_crop = position is not None and position.mines is None and unfinished and any_edge
    rows = [[grid.meaning[mark] for mark in row] for row in grid.rows]
    broken, clues = [], list(places(rows, DIGITS))
    for row, col in clues:
        near = around(rows, row, col)
        room = near.count(COVERED) + is_crop * (9 - len(near))
        if not 0 <= int(rows[row][col]) - near.count(FLAG) <= room:
            broken.append((row, col))
    if position and not broken:
        with suppress(Contradiction):
            if len(position.cells) <= _MOST_CELLS_COUNTED:
                analysis_of(position, frozenset(SIDES) if is_crop else CLOSED, _BUDGET)
            return _POSSIBLE
    in_one_place = all(max(axis) - min(axis) <= 2 for axis in zip(*broken, strict=True))
    few = in_one_place or len(broken) <= _SHARE_OF_SLIPS * len(clues)
    return _SLIP if few and unfinished else _ABSURD


def _question(grid: Grid, given: _Given) -> Question:
    caption, cells = given.caption, "".join(grid.meaning[mark] for mark in chain(*grid.rows))
    position = Position(*grid.size, grid.total, cells)
    if whole := caption.whole_board(*grid.size):
        area, total = whole
        if given.left is not None or given.mines not in (None, total) or grid.total is not None:
            return _with_counts(position, given)  # The count is that of the part.
        density = total / area if total and total < area else None
        return Question(position, density, frozenset(SIDES))
    position = with_total(position, caption.mines)
    is_discord = HIDDEN_MINE in grid.meaning and any("||" in line.typed for line in grid.lines)
    if is_discord and position.mines is None:  # Its spoilers hide every mine.
        position = with_total(position, len(list(places(grid.rows, {HIDDEN_MINE, *MINES}))))
    if caption.safe_left is not None:
        position = with_total(position, left=cells.count(COVERED) - caption.safe_left)
    return _with_counts(position, given, caption.left)


def _with_counts(position: Position, given: _Given, left: int | None = None) -> Question:
    stated = position.mines is not None or given.mines is not None
    position = with_total(with_total(position, left=left), given.mines, given.left)
    if position.mines is None:
        return Question(position, open_edges=given.open_edges)
    return Question(position, from_counter=not stated)


def _layout(grid: Grid, given: _Given) -> Layout | None:
    """The layout, if the grid shows every mine and no play."""
    mine_marks = {mark for mark in MINES if grid.meaning.get(mark) == FLAG} or {HIDDEN_MINE}
    cells, others = list(places(grid.rows, mine_marks)), grid.meaning.keys() - mine_marks
    if not given.layouts or not cells or {given.caption.mines, grid.total} - {None, len(cells)}:
        return None
    layout = Layout(*grid.size, cells)
    if mine_marks == {HIDDEN_MINE}:
        return layout if others <= {COVERED, "h"} else None
    shown = "".join("*" if mark in mine_marks else mark for mark in chain(*grid.rows))
    numbered = shown.replace(".", "0").encode() == layout._numbers
    return layout if numbered or others in ({"."}, {"0"}, set()) else None


def _difference(grid: Grid, kept: list[Grid]) -> str:
    """What tells a reading from the others."""
    notes = [grid.note] if any(other.note != grid.note for other in kept) else []
    for mark, meaning in grid.meaning.items():
        if any(other.meaning.get(mark, meaning) != meaning for other in kept):
            notes.append(f"{mark.strip() or 'a blank'} is {_NAMES[meaning]}")
    return " and ".join(notes)
