"""MVF, the replays of Minesweeper Clone: samples of the mouse, in three forms. Compiled."""

import struct
from collections.abc import Iterator
from functools import partial
from math import cos, sin, sqrt
from typing import Final

from minescope.board.errors import UnreadableBoard
from minescope.board.mouse import Event, Kind, Mouse
from minescope.formats.binary import Cursor, checked_layout, unsigned
from minescope.formats.replays.recording import (
    ENDED,
    Recording,
    local_date,
    other_rules,
    unconfirmed,
)

_NAME: Final = "MVF replay"
_SIGNATURE: Final = b"\x11Minesweeper Clone"
_RELEASE_AT: Final = 27
_RELEASE_097: Final = b"5"
_FIELDS_AT: Final = {_RELEASE_097: 74, b"6": 71, b"7": 71}  # The others are 2006 and 2007.
_KNOWN_BOARD: Final = 3
_CHEAT: Final = 4

_OLD_SIZES: Final = (b"\x08\x08", b"\x10\x10", b"\x1e\x10")
_OLD_SAMPLE_SIZE: Final = 8
_OLD_TRAILER: Final = struct.Struct(">HB100sB20xB")

# Each button's bit, press and release. The old form's bits are the other way round.
_Buttons = tuple[tuple[int, Kind, Kind], ...]
_BUTTONS: Final[_Buttons] = ((4, "lc", "lr"), (1, "rc", "rr"), (2, "mc", "mr"))
_OLD_BUTTONS: Final[_Buttons] = ((1, "lc", "lr"), (4, "rc", "rr"), (2, "mc", "mr"))

_Sample = tuple[int, int, int, int]  # The time in ms, the buttons held, x and y.


class _Samples:
    """In the old form. Each has `size` bytes."""

    def __init__(self, content: bytes, size: int) -> None:
        self.content = content
        self.size = size

    def read(self, at: int) -> _Sample:
        content = self.content
        ms = content[at] * 1000 + content[at + 1] * 10
        return ms, content[at + 2], unsigned(content, at + 3, 2), unsigned(content, at + 5, 2)


class _Shuffled(_Samples):
    """In the form of version 0.97, with five bytes, or of the later ones, with six."""

    def __init__(self, content: bytes, size: int, key: int) -> None:
        super().__init__(content, size)
        self._tables = _unshuffling(key, size)

    def read(self, at: int) -> _Sample:
        bits = 0
        for place, table in enumerate(self._tables):
            bits |= table[self.content[at + place]]
        if self.size == 5:
            ms = _field(bits, 28, 10) * 1000 + _field(bits, 21, 7) * 10
            return ms, _field(bits, 0, 3), _field(bits, 12, 9), _field(bits, 3, 9)
        x, y = _field(bits, 14, 11) - 32, _field(bits, 3, 11) - 32
        return _field(bits, 25, 22), _field(bits, 0, 3), x, y


def is_mvf(content: bytes) -> bool:
    return content.startswith(_SIGNATURE)


def read_mvf(content: bytes) -> Recording:
    """Version 0.97, and the releases of 2006 and 2007."""
    release = Cursor(content, _NAME, _RELEASE_AT).take(1)
    if release not in _FIELDS_AT:
        raise unconfirmed("This release's MVF")
    cursor = Cursor(content, _NAME, _FIELDS_AT[release])
    month, day, year, hour, minute, second, mode = cursor.numbers("BBHBBBxB")
    if mode == _CHEAT:
        raise other_rules("cheat")
    bbbv = solved = 0
    if release == _RELEASE_097:
        seconds, hundredths, bbbv, solved = cursor.numbers("HBHH6x")
        ms = seconds * 1000 + hundredths * 10
    else:
        ms = cursor.number(3)
    question_marks, width, height, mines = cursor.numbers("BBBH")
    cells = [(row - 1, col - 1) for row, col in cursor.cells(mines)]
    layout = checked_layout(width, height, mines, cells)
    player = cursor.take(cursor.number(1))
    key, size = cursor.number(2), 5 if release == _RELEASE_097 else 6
    samples = _Shuffled(cursor.take(cursor.number(3) * size), size, key)
    return Recording(
        "mvf",
        layout,
        partial(_events, samples, _BUTTONS),
        Mouse(question_marks=bool(question_marks)),
        date=local_date(year, month, day, hour, minute, second),
        player=player,
        assisted=mode == _KNOWN_BOARD,
        stated_ms=ms,
        stated_bbbv=bbbv,
        endings=("lost",) if solved < bbbv else ENDED,
    )


def _unshuffling(key: int, size: int) -> list[list[int]]:
    """For each byte of a sample, the true bits that each of its values stands for.

    The bits are shuffled, in the order that sorts some digits made from the key.
    """
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    waves = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)][:size]
    digits = "".join(f"{round(abs(wave) * 10**8) % 10**8:08}" for wave in waves)
    stored_at = sorted(range(8 * size), key=digits.__getitem__)
    tables = [[0] for _ in range(size)]
    for place in range(8 * size):
        table, bit = tables[place // 8], 1 << stored_at.index(place)
        table += [bits | bit for bits in table]
    return tables


def _field(bits: int, start: int, size: int) -> int:
    return bits >> start & (1 << size) - 1


def is_old_mvf(content: bytes) -> bool:
    """It starts as the MBF file of a standard board does, and goes on."""
    mines = int.from_bytes(content[2:4])
    return (
        content.startswith(_OLD_SIZES)
        and mines < content[0] * content[1]
        and len(content) > 4 + 2 * mines + _OLD_TRAILER.size
    )


def read_old_mvf(content: bytes) -> Recording:
    """Version 0.96 and earlier."""
    cursor = Cursor(content[: -_OLD_TRAILER.size], _NAME)
    width, height, mines = cursor.numbers("BBH")
    layout = checked_layout(width, height, mines, cursor.cells(mines))
    [question_marks] = cursor.numbers("Bx")
    seconds, hundredths, player, *zeros = _OLD_TRAILER.unpack(content[-_OLD_TRAILER.size :])
    if any(zeros):
        raise UnreadableBoard(f"The {_NAME} is truncated or damaged: its last part is missing.")
    samples = _Samples(cursor.take(cursor.left), _OLD_SAMPLE_SIZE)
    return Recording(
        "mvf",
        layout,
        partial(_events, samples, _OLD_BUTTONS),
        Mouse(question_marks=bool(question_marks)),
        player=player,
        stated_ms=seconds * 1000 + hundredths * 10,
    )


def _events(samples: _Samples, buttons: _Buttons) -> Iterator[Event]:
    """What changed from each sample to the next."""
    was_held = was_x = was_y = 0
    for number in range(len(samples.content) // samples.size):
        ms, held, x, y = samples.read(number * samples.size)
        if x != was_x or y != was_y or not number:
            yield ms, "mv", x, y
        if held != was_held:
            for bit, down, _ in buttons:
                if held & ~was_held & bit:
                    yield ms, down, x, y
            for bit, _, up in buttons:
                if was_held & ~held & bit:
                    yield ms, up, x, y
        was_held, was_x, was_y = held, x, y
