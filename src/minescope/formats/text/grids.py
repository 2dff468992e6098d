"""Which lines and columns of a board's text may be its cells.

What can lie around them is peeled off in turn: rules, bare numbers, labels, margins and a frame.
Where it could as well be cells, the grid is listed both with and without it.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import chain, compress, groupby, pairwise, product
from statistics import mode
from string import ascii_lowercase
from typing import Final, NamedTuple

from minescope.board.errors import UnreadableBoard
from minescope.board.grid import MAX_SIDE, check_size
from minescope.board.words import counted
from minescope.formats.text.caption import Caption
from minescope.formats.text.lines import Line, has_a_word, is_cells, packed
from minescope.formats.text.marks import (
    BLANK,
    COVERS,
    DIGITS,
    DOTS,
    FLAGS,
    MARKS,
    ZERO,
    Rows,
    around,
    cut,
)

_MOST_BLOCKS: Final = 4
_ROW_LABEL: Final = re.compile(
    r"[\s|*]*?([0-9]{1,3}|[-*#•A-Za-z])(?:\*\*)?(?:( *+[:)]|\. )| *+[\t,;]| |(?=\|))"
)
_NUMBERS: Final = re.compile(r"[1-9][0-9]{0,4}(?:[ ,]++[1-9][0-9]{0,4}){0,2}")
# Of rows (r) and rules (-): a table is ruled around it, under its headings, or between all rows.
_RULED_TABLE: Final = re.compile(r"-?r(?:-?r++|(?:-r)*+)-?")
_LETTERS: Final = [*ascii_lowercase, *(f"a{letter}" for letter in ascii_lowercase)]


class Grid(NamedTuple):
    rows: Rows
    lines: list[Line]  # Those that the rows came from.
    note: str = "every line is cells"  # What tells it from the other grids.
    likely: bool = True  # If not, only a stated size can speak for it.
    last_resort: bool = False  # It is offered only if no other grid makes a possible board.
    total: int | None = None  # From a line of bare numbers above it.
    meaning: Mapping[str, str] = {}  # Of each mark, once that is chosen too.

    @property
    def size(self) -> tuple[int, int]:
        return max(map(len, self.rows), default=0), len(self.rows)


def blocks_of(lines: list[Line], caption: Caption) -> list[list[Line]]:
    """A gap after every row is spacing. A gap between blocks of rows may part two boards."""
    rows = cut([line.text for line in lines if not has_a_word(line.text)])
    marks = set(chain(*rows))
    blanks_are_cells = ZERO not in marks or marks - DIGITS - FLAGS == {BLANK}
    no_gaps = blanks_are_cells and any(set(row) == {BLANK} for row in rows)
    runs = groupby(lines, lambda line: no_gaps or is_cells(line.text))
    blocks = [block for filled, run in runs if filled and len(block := list(run)) > 1]
    joined = caption.is_header or sum(map(len, blocks)) in (caption.size or ())
    return [] if joined or len(blocks) < 2 else blocks[:_MOST_BLOCKS]


def grids(lines: list[Line], size: tuple[int, int] | None) -> list[Grid]:
    """Every plausible choice of cells, plainest first. A stated size keeps those that it fits."""
    found = [grid for each in _table(lines) for rest in _numbers(each) for grid in _labels(rest)]
    # A stated size tells blank cells at the edges from margins, just as a box does.
    boxed = [Grid(cut([f"|{line.text}|" for line in lines if line.text]), lines, likely=False)]
    even = [grid for grid in found + boxed if len(set(map(len, grid.rows))) == 1]
    even = [peeled for grid in even for peeled in _edges(grid)]
    likely = [grid for grid in even if grid.likely and not grid.last_resort]
    for stated, among in product([size, size[::-1]] if size else [], [likely, even]):
        if fitting := [grid._replace(last_resort=False) for grid in among if grid.size == stated]:
            return fitting
    if likely:
        return [grid for grid in even if grid.likely]
    rows = next(grid.rows for grid in found if grid.likely)
    widths = [len(row) for row in rows] or [0]
    width = size[0] if size and size[0] in widths else mode(widths)
    check_size(width, len(rows))
    at = next(at for at, length in enumerate(widths) if length != width)
    has, marks = counted(widths[at], "cell"), "".join(rows[at])[:60]
    raise UnreadableBoard(f"Row {at + 1} has {has}, but the board is {width} wide: {marks!r}.")


def without_rules(lines: list[Line]) -> list[Line]:
    """The lines with the rules among them emptied. A line of dashes can also be a row of cells."""
    dashes = {line for line in lines if set(packed(line.text)) in ({"-"}, {"_"})}
    others = cut([line.text for line in lines if line not in dashes]) if dashes else []
    width, marks = max(map(len, others), default=MAX_SIDE), set(chain(*others))
    rules = {line for line in dashes if len(packed(line.text)) > width}
    if others and dashes != rules and not {*"-_"} & marks:
        # Dashes that no other row uses are cells only if they line up, and may be zeros or covered.
        rows = cut([line.text for line in lines if line not in rules])
        near = {mark for a, b in pairwise(rows) if {*a, *b} & {*"-_"} for mark in a + b}
        needless = near & COVERS or (ZERO in chain(*others[1:]) and marks & COVERS)
        in_table = "|" in lines[0].text and near.isdisjoint(DOTS - {*"-_", BLANK})
        may_be_cells = not needless and (in_table or near <= {*"-_", *DIGITS, *FLAGS})
        if len(set(map(len, rows))) > 1 or not may_be_cells:
            rules = dashes
            order = "".join("-" if line in dashes else "r" for line in lines if line.text)
            is_table = "|" in lines[-1].text and _RULED_TABLE.fullmatch(order)
            if len({len(line.text) for line in lines}) == 1 and not is_table:
                raise UnreadableBoard("The dashes may be a rule or cells. Remove or retype them.")
    return [line._replace(text="") if line in rules else line for line in lines]


def _table(lines: list[Line]) -> Iterator[Grid]:
    """A second line such as `-|-|-` that could be cells could as well be Markdown's rule."""
    yield Grid(cut([line.text for line in lines]), lines)
    if lines[2:] and set(lines[1].text) - {BLANK} == {*"|-"}:
        rest = [lines[0], *lines[2:]]
        yield Grid(cut([line.text for line in rest]), rest, "the dashes are a table's rule")


def _numbers(grid: Grid) -> Iterator[Grid]:
    """Programs put a total, a size, or both, on a line of bare numbers above the cells."""
    yield grid
    head, lines = grid.lines[0].text.strip(" "), grid.lines[1:]
    if _NUMBERS.fullmatch(head):
        *size, last = map(int, re.findall("[0-9]+", head))
        total = None if len(size) == 1 else last
        below = Grid(cut([line.text for line in lines]), lines, "line 1 is no row", total=total)
        # A lone number nearly as wide as the board is more likely a row that lost a cell.
        is_total = not size and below.size[0] > len(head) + (len(lines) < 2 or last > 9)
        if is_total or (len(lines) > 1 and sorted([*size, last][:2]) == sorted(below.size)):
            yield below


def _labels(grid: Grid) -> list[Grid]:
    """The grid with and without a run such as `1 2 3 4` or `a b c` above, below or beside it."""
    filled = [line for line in grid.lines if line.text.strip(" ")]
    ends = [_column_labels(filled[at].text) for at in (0, -1)] if filled[1:] else [[], []]
    found = [grid]
    for above, below in product(*([end, []] if end else [[]] for end in ends)):
        body = filled[bool(above) : len(filled) - bool(below)]
        texts = [line.text for line in body]
        # A rule under the headings has no label of its own.
        ruled = bool(above and texts) and set(packed(texts[0])) == {"-"}
        labels, unlabelled, set_apart = _row_labels(texts[ruled:])
        for beside in [labels, []] if labels else [[]]:
            rows, runs = cut(unlabelled if beside else texts), (above, below, beside)
            run, width = above or below or beside, mode(map(len, rows or [[]]))
            widths = {0, width, width + bool(beside and width > 3)}  # The corner may be counted.
            more_letters = run and run[0].isalpha() and {*"cdegCDEG"} & {*chain(*rows)}
            if not (rows and run) or more_letters or {len(above), len(below)} - widths:
                continue
            where = " and ".join(compress(("first line", "last line", "first column"), runs))
            labelled = grid._replace(rows=rows, lines=body, note=f"labels fill the {where}")
            near = (
                rows if above else rows[::-1] if below else [*map(list, zip(*rows, strict=False))]
            )
            # Labels on two sides give each other away.
            if sum(map(bool, runs)) > 1 or (beside and set_apart) or _are_no_cells(run, near):
                return [labelled, grid._replace(likely=False)]
            if run[0].isalpha():
                return [labelled, grid]
            found.append(labelled._replace(last_resort=len(run) < 4))  # 1 2 3 is a common pattern.
    return found


def _are_no_cells(run: list[str], rows: Rows) -> bool:
    """Whether a run that lies beside `rows[0]` can only be labels."""
    if run[0].isdigit():
        return max(map(int, run)) > 4  # No corner shows as much, even a crop's.
    # People letter the cells that they ask about, which lie beside numbers that want mines.
    clues = [(int(n), around(rows, 0, col)) for col, n in enumerate(rows[0]) if n in DIGITS]
    wanting = sum(number > sum(mark in FLAGS for mark in near) for number, near in clues)
    needing = any(number > sum(mark not in DIGITS for mark in near) for number, near in clues)
    return ZERO in rows[0] or not (needing or 2 * wanting > len(run))


def _column_labels(line: str) -> list[str]:
    labels = re.sub(r"[|,;\"]|\*\*|^\s*+\*|\b[cC](?=[0-9])|^\s*+\w?[/\\]\w?", " ", line).split()
    labels = list(labels[0]) if len(labels) == 1 else labels
    # The corner may hold a name, unless the line could then be a row of cells.
    cornerless = labels[1:] if len(labels) > 3 and not MARKS.issuperset(labels) else []
    return next(filter(_count_up, (labels, cornerless)), [])


def _row_labels(lines: list[str]) -> tuple[list[str], list[str], bool]:
    """The labels, the lines without them, and whether they are set apart from the cells."""
    starts = [start for line in lines if (start := _ROW_LABEL.match(line))]
    labels, set_apart = [start[1] for start in starts], all(map(_set_apart, starts))
    bulleted = set_apart and len(set(labels)) == 1 < len(labels) and not labels[0].isalnum()
    if len(starts) < len(lines) or not (bulleted or _count_up(labels) or _count_up(labels[::-1])):
        return [], lines, False
    rows = list(map(_after_label, starts))
    rows = [row if row.endswith("|") else re.sub(r"^( *+)\|", r"\1 ", row) for row in rows]
    if all(row.split()[-1:] == [label] for row, label in zip(rows, labels, strict=True)):
        rows = [row.rstrip().removesuffix(label) for row, label in zip(rows, labels, strict=True)]
    return labels, rows, set_apart


def _after_label(start: re.Match[str]) -> str:
    """Spaces take a label's place, so that blank cells stay in their columns.

    Inside a box they would be cells themselves, so there the box's bar moves up instead.
    """
    cells = start.string[start.end() :]
    in_box = "|" in start[0] and not cells.lstrip().startswith("|")
    return ("|" * in_box).rjust(start.end()) + cells


def _set_apart(start: re.Match[str]) -> bool:
    """Whether what follows a row's first mark is unlike what lies between its other cells."""
    _, gap, cells = re.split(r"^( *+[\t,;|]? *+)", start.string[start.end(1) :].rstrip())
    # Two-digit codes are padded unevenly, so their gaps say nothing.
    unlike = gap not in cells and not re.search(r"\b1[0-8]\b|-1\b", cells)
    return bool(start[2]) or (unlike and len(packed(cells)) > 1)


def _count_up(labels: list[str]) -> bool:
    """Whether they run a, b, c, or count up, in full or by their last digits."""
    if not all(re.fullmatch("[0-9]{1,3}", label) for label in labels):
        return len(labels) > 1 and [label.lower() for label in labels] == _LETTERS[: len(labels)]
    numbers = [int(label) for label in labels]
    steps = all(after in (before + 1, (before + 1) % 10) for before, after in pairwise(numbers))
    # A crop may keep the labels that it had on the whole board.
    return len(labels) > 1 and steps and (numbers[0] < 2 or (len(labels) > 2 and numbers[-1] > 5))


def _edges(grid: Grid) -> list[Grid]:
    """The grid with and without a spreadsheet's empty margins, or a frame of `#`."""
    rows, present = grid.rows, set(chain(*grid.rows))
    flags = FLAGS | set("xX" if ZERO in present else "")
    blank_is_covered = present - DIGITS - flags == {BLANK}
    for _ in ("rows", "columns"):
        filled = [at for at, row in enumerate(rows) if set(row) != {BLANK}] or [0, len(rows) - 1]
        # Where zeros are blank too, an empty line is a margin only if it cannot be zeros.
        first, last = (
            ZERO in present or blank_is_covered or not set(rows[at]) <= {*DIGITS, BLANK}
            for at in (filled[0], filled[-1])
        )
        rows = rows[filled[0] if first else 0 : filled[-1] + 1 if last else None]
        rows = [list(column) for column in zip(*rows, strict=True)]
    if rows != grid.rows:
        trimmed = grid._replace(rows=rows, note="the empty edges are a margin")
        return [grid._replace(likely=grid.likely and blank_is_covered), trimmed]
    inside = [row[1:-1] for row in rows[1:-1]]
    if not any(inside) or (ring := _ring(rows)) not in ({"#"}, {"█"}):
        return [grid]
    # The covered cells around an opening look just like a frame. One sign of it leaves a doubt.
    within = set(chain(*inside))
    signs = [not ring & within and within - DIGITS - FLAGS - DOTS, _ring(inside) & {ZERO, *DOTS}]
    framed = grid._replace(rows=inside, note=f"the ring of {rows[0][0]} is a frame")
    whole = grid._replace(likely=grid.likely and not all(signs))
    return [framed._replace(likely=grid.likely and any(signs)), whole]


def _ring(rows: Rows) -> set[str]:
    return {*rows[0], *rows[-1], *(row[end] for row in rows for end in (0, -1))}
