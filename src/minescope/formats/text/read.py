"""From text to a position or a layout."""

import re
from itertools import chain
from typing import Final

from minescope.board.errors import UnreadableBoard
from minescope.board.layout import Layout
from minescope.board.position import COVERED, Position
from minescope.board.total import MissingTotal, with_total
from minescope.formats.text.marks import COVERED_MINE, MINE_MARKS, one_character_marks
from minescope.formats.text.meanings import canonical_cells, places
from minescope.formats.text.sheet import Sheet, read_sheet

MAX_TEXT_BYTES: Final = 2**20

_CANONICAL: Final = re.compile(r"\s*+([0-9]{1,3})x([0-9]{1,3})(?:x([0-9]{1,5}))?\n([0-8HF\s]*+)")
_SPOILER: Final = re.compile(r"\|\| ?`?([^|\s])`? ?\|\|")


def read_position(text: str, mines: int | None = None, left: int | None = None) -> Position:
    """The position that the text shows. Only a `WxH` header may leave the total open."""
    check_length(text)
    if position := _read_canonical(text):
        return with_total(position, mines, left)
    return _position(_read_any_form(text), mines, left)


def read_text(text: str, mines: int | None = None, left: int | None = None) -> Position | Layout:
    """As `read_position`, but a text that shows every mine and no play is a layout."""
    check_length(text)
    if position := _read_canonical(text):
        return with_total(position, mines, left)
    sheet = _read_any_form(text)
    layout = _layout(sheet) if mines is None and left is None else None
    return layout or _position(sheet, mines, left)


def check_length(text: str) -> None:
    if len(text) > MAX_TEXT_BYTES or len(text.encode(errors="replace")) > MAX_TEXT_BYTES:
        raise UnreadableBoard("The text is too long: the limit is 1 MB.")


def _read_canonical(text: str) -> Position | None:
    """A short cut for the form that programs exchange by the thousand."""
    if form := _CANONICAL.fullmatch(text):
        width, height, rows = int(form[1]), int(form[2]), form[4].split()
        if len(rows) == height and set(map(len, rows)) == {width}:
            return Position(width, height, int(form[3]) if form[3] else None, "".join(rows))
    return None


def _read_any_form(text: str) -> Sheet:
    text = one_character_marks(text)
    # Discord hides each covered cell in a spoiler, so its mines can be counted.
    hidden = _SPOILER.findall(text)
    covered = _SPOILER.sub(lambda cell: COVERED_MINE if cell[1] in MINE_MARKS else COVERED, text)
    if not hidden or "|" in covered:
        return read_sheet(text)
    sheet = read_sheet(covered)
    marks = list(chain.from_iterable(sheet.rows))
    if COVERED_MINE in marks and sheet.caption.mines is None:
        total = sum(mark == COVERED_MINE or mark in MINE_MARKS for mark in marks)
        return sheet._replace(caption=sheet.caption._replace(mines=total))
    return sheet


def _position(sheet: Sheet, mines: int | None, left: int | None) -> Position:
    rows, caption = sheet.rows, sheet.caption
    position = Position(len(rows[0]), len(rows), caption.mines, canonical_cells(rows))
    position = with_total(with_total(position, left=caption.left), mines, left)
    if position.mines is None and not sheet.has_header:
        raise MissingTotal(position)
    return position


def _layout(sheet: Sheet) -> Layout | None:
    rows, caption = sheet.rows, sheet.caption
    present = set(chain.from_iterable(rows))
    mine_marks = present & {*MINE_MARKS, COVERED_MINE}
    cells = list(places(rows, mine_marks))
    if not cells or caption.mines not in (None, len(cells)):
        return None
    layout = Layout(len(rows[0]), len(rows), cells)
    if mine_marks == {COVERED_MINE}:
        return layout if present <= {COVERED_MINE, COVERED, "h"} else None
    if present - mine_marks in ({"."}, {"0"}, set()):
        return layout
    shown = ("*" if mark in mine_marks else mark for mark in chain.from_iterable(rows))
    return layout if "".join(shown).replace(".", "0").encode() == layout._numbers else None
