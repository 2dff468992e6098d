"""What a player sees."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from operator import index as as_int
from typing import Any, Final

from minescope.board.arrays import array_interface, codes_of, marks_of
from minescope.board.errors import UnreadableBoard
from minescope.board.grid import Cell, check_size, index_of
from minescope.board.words import cell_name

COVERED: Final = "H"
FLAG: Final = "F"

_MARKS: Final = b"012345678HF"
_NOT_A_MARK = re.compile(r"[^0-8HF]")


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    """A board as its player sees it. Immutable and hashable.

    `cells` holds one mark per cell, row after row: `H` covered, `F` flagged, `0`-`8` open.
    `mines` is the total, flagged ones included, or None when it is not known.
    """

    width: int
    height: int
    mines: int | None
    cells: str

    def __post_init__(self) -> None:
        # NumPy integers become plain ones, which compiled code insists on.
        for name in ("width", "height", "mines"):
            if (value := getattr(self, name)) is not None and type(value) is not int:
                object.__setattr__(self, name, as_int(value))
        check_size(self.width, self.height)
        size = self.width * self.height
        if len(self.cells) != size:
            raise UnreadableBoard(
                f"A {self.width}×{self.height} board has {size} cells, not {len(self.cells)}."
            )
        # Deleting the marks is many times quicker than the search, which then names what is left.
        is_plain = self.cells.isascii() and not self.cells.encode().translate(None, _MARKS)
        if not is_plain and (stray := _NOT_A_MARK.search(self.cells)):
            where = cell_name(*divmod(stray.start(), self.width))
            raise UnreadableBoard(f"The mark {stray[0]!r} at {where} is not H, F or 0 to 8.")
        if self.mines is not None and not 0 <= self.mines <= size:
            raise UnreadableBoard(f"A board of {size} cells cannot hold {self.mines} mines.")

    @classmethod
    def parse(cls, text: str, mines: int | None = None, left: int | None = None) -> "Position":
        """Read a board from text.

        `mines` is the total and `left` is what the game's counter shows: the total less the flags.
        """
        from minescope.formats.text.read import read_position  # The reader builds on this module.

        return read_position(text, mines, left)

    @classmethod
    def from_array(cls, array: Any, mines: int | None) -> "Position":
        """Read an array, or a list of rows: 0 to 8 for an open cell, -1 covered and -2 flagged."""
        rows = marks_of(array)
        return cls(len(rows[0]), len(rows), mines, "".join(rows))

    @property
    def __array_interface__(self) -> dict[str, object]:
        return array_interface(codes_of(self.cells), "i1", self.width, self.height)

    @property
    def rows(self) -> list[str]:
        """The marks, one string per row."""
        return [self.cells[at : at + self.width] for at in range(0, len(self.cells), self.width)]

    @property
    def _has_clues(self) -> bool:
        return any(number in self.cells for number in "123456780")

    def without_flags(self) -> "Position":
        """The same position with every flag lifted."""
        return Position(self.width, self.height, self.mines, self.cells.replace(FLAG, COVERED))

    def __getitem__(self, cell: Cell) -> str:
        """The mark at `(row, col)`."""
        return self.cells[index_of(self.width, self.height, *cell)]

    def __str__(self) -> str:
        total = "" if self.mines is None else f"x{self.mines}"
        return "\n".join([f"{self.width}x{self.height}{total}", *self.rows, ""])

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r})"

    def _repr_svg_(self) -> str:
        from minescope.formats.svg import position_svg  # The picture builds on this module.

        return position_svg(self)


def with_covered(position: Position, cells: Iterable[Cell]) -> Position:
    """The position with these cells covered, whether they held flags or clues."""
    marks = list(position.cells)
    for row, col in cells:
        marks[row * position.width + col] = COVERED
    return replace(position, cells="".join(marks))
