"""Boards as arrays, without importing NumPy: it reads any object's `__array_interface__`."""

import sys
from typing import Any, Final

from minescope.board.errors import UnreadableBoard
from minescope.board.grid import check_size
from minescope.board.words import cell_name, counted

_MARKS: Final = {-2: "F", -1: "H", **{number: str(number) for number in range(9)}}
_CODES: Final = bytes.maketrans("".join(_MARKS.values()).encode(), bytes(n % 256 for n in _MARKS))
_SHAPE: Final = "The array must have the shape (height, width)"


def array_interface(content: bytearray, kind: str, width: int, height: int) -> dict[str, object]:
    order = "<" if sys.byteorder == "little" else ">"
    return {"version": 3, "shape": (height, width), "typestr": order + kind, "data": content}


def codes_of(cells: str) -> bytearray:
    """Each mark as a signed byte."""
    return bytearray(cells.encode().translate(_CODES))


def marks_of(array: Any) -> list[str]:
    """The marks of an array or a list of rows, as a string for each row."""
    if (shape := getattr(array, "shape", None)) is not None:
        if len(shape) != 2:
            raise UnreadableBoard(
                f"{_SHAPE}, not {tuple(shape)}, so that {_place(0, 0)} holds one number."
            )
        check_size(shape[1], shape[0])
    rows = _plain(array)
    if not isinstance(rows, list | tuple) or not rows:
        raise UnreadableBoard(f"{_SHAPE}, or be a list of rows with at least one cell.")
    marks: list[str] = []
    for row, values in enumerate(map(_plain, rows)):
        if not isinstance(values, list | tuple):
            raise UnreadableBoard(f"{_SHAPE}, but has no cell at {_place(row, 0)}.")
        width = len(marks[0]) if marks else len(values)
        check_size(width, len(rows))
        if len(values) != width:
            raise UnreadableBoard(
                f"The rows differ in length at {_place(row, min(width, len(values)))}: the first "
                f"has {counted(width, 'cell')}, and this one {len(values):,}."
            )
        marks.append("".join(_mark(_plain(value), row, col) for col, value in enumerate(values)))
    return marks


def _plain(value: Any) -> Any:
    """Python's own lists and numbers, from those of NumPy or PyTorch."""
    return value.tolist() if hasattr(value, "tolist") else value


def _mark(value: Any, row: int, col: int) -> str:
    # True equals 1, but an array of them is a mask, not a position.
    if type(value) in (int, float) and value in _MARKS:
        return _MARKS[value]
    raise UnreadableBoard(
        f"The value {value!r:.40} at {_place(row, col)} is not 0 to 8 (open), -1 (covered) or "
        "-2 (flagged)."
    )


def _place(row: int, col: int) -> str:
    return f"{cell_name(row, col)} (index [{row}, {col}])"
