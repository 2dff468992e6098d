"""Reading a binary file from front to back. Compiled."""

import re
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
            raise self.cut_short()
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

    def string(self) -> bytes:
        """The bytes up to a zero byte, which is passed."""
        if (end := self._content.find(0, self._at)) < 0:
            raise self.cut_short()
        return self.take(end + 1 - self._at)[:-1]

    def matching(self, pattern: re.Pattern[bytes]) -> bytes:
        """As many bytes as the pattern matches from here, which may be none."""
        found = pattern.match(self._content, self._at)
        return self.take(len(found[0]) if found else 0)

    @property
    def left(self) -> int:
        return len(self._content) - self._at

    def cut_short(self) -> UnreadableBoard:
        return UnreadableBoard(f"The {self._name} is truncated: it stops in the middle.")


def unsigned(content: bytes, at: int, size: int) -> int:
    """A big-endian number. Compiled, this makes no objects, as `int.from_bytes` would."""
    number = 0
    for place in range(at, at + size):
        number = number * 256 + content[place]
    return number


def signed_pair(content: bytes, at: int) -> int:
    """A signed big-endian number of two bytes."""
    return (content[at] * 256 + content[at + 1] ^ 0x8000) - 0x8000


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


def cells_of_bitmap(bitmap: bytes, width: int, height: int) -> list[Cell]:
    """The same for bytes, highest bit first. The last one may have bits to spare."""
    bits = bin(int.from_bytes(bitmap))[2:].zfill(8 * len(bitmap))
    return cells_of_bits(bits[: width * height], width)
