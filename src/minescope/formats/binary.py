"""Reading a binary file from front to back."""

import struct

from minescope.board.errors import UnreadableBoard
from minescope.board.grid import Cell
from minescope.board.layout import Layout


class Cursor:
    """A place in a file. Reading past the end says that the file is cut short."""

    def __init__(self, content: bytes, name: str, at: int = 0) -> None:
        self._content = content
        self._name = name
        self._at = at

    def take(self, size: int) -> bytes:
        if self._at + size > len(self._content):
            raise self._cut_short()
        self._at += size
        return self._content[self._at - size : self._at]

    def number(self, size: int) -> int:
        """An unsigned big-endian number of `size` bytes."""
        return int.from_bytes(self.take(size))

    def numbers(self, codes: str) -> tuple[int, ...]:
        """Big-endian numbers, described as for `struct`."""
        return struct.unpack(">" + codes, self.take(struct.calcsize(">" + codes)))

    def cells(self, count: int) -> list[Cell]:
        """Cells stored as a byte for the column and then one for the row."""
        pairs = self.take(2 * count)
        return list(zip(pairs[1::2], pairs[::2], strict=True))

    def skip_strings(self, count: int) -> None:
        """Pass strings that each end in a zero byte."""
        for _ in range(count):
            self._at = self._content.find(0, self._at) + 1
            if not self._at:
                raise self._cut_short()

    def _cut_short(self) -> UnreadableBoard:
        return UnreadableBoard(f"The {self._name} is truncated: it stops in the middle.")


def checked_layout(width: int, height: int, mines: int, cells: list[Cell]) -> Layout:
    """The layout, provided that it has as many mines as its file says."""
    layout = Layout(width, height, cells)
    if len(layout.mines) != mines:
        raise UnreadableBoard(
            f"The file is damaged: its mine total is {mines}, but it places {len(layout.mines)}."
        )
    return layout


def cells_of_bits(bits: str, width: int) -> list[Cell]:
    """The cells marked `1` in a bitmap that runs on across the ends of rows."""
    return [divmod(at, width) for at, bit in enumerate(bits) if bit == "1"]
