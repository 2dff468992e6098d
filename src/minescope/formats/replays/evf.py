"""EVF, the replays of Metasweeper."""

from collections.abc import Iterator
from typing import Final

from minescope.board.grid import check_size
from minescope.board.layout import Layout
from minescope.formats.binary import Cursor, cells_of_bits, checked_layout
from minescope.formats.replays.recording import (
    BUTTON_CODES,
    Event,
    Input,
    Recording,
    check_mode,
    unconfirmed,
    unknown_event,
)

_NAME: Final = "EVF replay"
_VERSIONS: Final = (3, 4)
_LAST_LIKELY_VERSION: Final = 8  # From here on the first byte could start a text.
_SMALLEST_FILE: Final = 24
_WON: Final = 0x80
_CONVERTED: Final = 0x08

_INPUTS: Final = BUTTON_CODES | {8: Input.FLAG_IN_PLACE, 9: Input.BOTH_DOWN}
_UNCONFIRMED_CODES: Final = {
    **dict.fromkeys((10, 11, 12), "EVF with button toggles"),
    **dict.fromkeys((81, 82, 83, 99), "EVF with game state events"),
    **dict.fromkeys(range(100, 122), "EVF with board events"),
    **dict.fromkeys((200, 201), "EVF with metric events"),
}
_END: Final = 0
_V3_END_WITHOUT_CHECKSUM: Final = 255
_V3_CHECKSUM_SIZE: Final = 32
_V4_PAUSE: Final = 255


def is_evf(content: bytes) -> bool:
    """EVF has no signature, so the size and mine total after its version must make sense."""
    if len(content) < _SMALLEST_FILE or content[0] > _LAST_LIKELY_VERSION:
        return False
    # A byte of settings came in with version 3.
    sizes = (Cursor(content, _NAME, at).numbers("BBH") for at in (2, 3))
    return any(mines < width * height for height, width, mines in sizes)


def read_evf(content: bytes) -> Recording:
    cursor = Cursor(content, _NAME)
    version = cursor.number(1)
    if version not in _VERSIONS:
        raise unconfirmed(f"EVF version {version}")
    summary, height, width, mines, square, mode = cursor.numbers("BxBBHBH2x")
    check_size(width, height)
    check_mode(mode)
    if version == 3:
        ms = cursor.number(3)
        cursor.skip_strings(8)
    elif summary & _CONVERTED:
        raise unconfirmed("EVF converted from another format")
    else:
        ms = cursor.number(4)
        cursor.take(18)  # The country, and when the game began and ended.
        cursor.skip_strings(4)
        cursor.take(cursor.number(2))  # The device.
    layout = _layout(cursor, width, height, mines)
    events = list(_v3_events(cursor) if version == 3 else _v4_events(cursor))
    return Recording(
        layout, events, square, stated_ms=ms, stated_status="won" if summary & _WON else None
    )


def _layout(cursor: Cursor, width: int, height: int, mines: int) -> Layout:
    size = width * height
    bits = "".join(f"{byte:08b}" for byte in cursor.take(-(-size // 8)))
    return checked_layout(width, height, mines, cells_of_bits(bits[:size], width))


def _v3_events(cursor: Cursor) -> Iterator[Event]:
    while (code := cursor.number(1)) not in (_END, _V3_END_WITHOUT_CHECKSUM):
        yield Event(_input(code), cursor.number(3), *cursor.numbers("HH"))
    cursor.take(_V3_CHECKSUM_SIZE if code == _END else 0)


def _v4_events(cursor: Cursor) -> Iterator[Event]:
    cursor.skip_strings(cursor.number(2))  # The names of metrics.
    ms = x = y = 0
    while (code := cursor.number(1)) != _END:
        if code == _V4_PAUSE:
            ms += cursor.number(2)
            continue
        happened = _input(code)
        later, across, down = cursor.numbers("Bhh")
        ms, x, y = ms + later, x + across, y + down
        yield Event(happened, ms, x, y)
    cursor.take(cursor.number(2))  # The checksum.


def _input(code: int) -> Input:
    if code in _UNCONFIRMED_CODES:
        raise unconfirmed(_UNCONFIRMED_CODES[code])
    if code not in _INPUTS:
        raise unknown_event("EVF", code)
    return _INPUTS[code]
