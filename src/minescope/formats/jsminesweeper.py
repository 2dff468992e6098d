"""The `analysis=` value of a JSMinesweeper link: a size, a total and run-length coded cells."""

import string
from itertools import groupby
from typing import Final

from minescope.board.errors import UnreadableBoard
from minescope.board.grid import check_size, neighbours
from minescope.board.position import COVERED, FLAG, Position
from minescope.board.words import cell_name

_ALPHABET: Final = string.ascii_lowercase + string.ascii_uppercase + string.digits
_HEADER_LENGTH: Final = 8

# Numbers are stored less the mines that are evident around them: F, and the unflagged I.
# O is a flag that is not subtracted.
_EVIDENT_MINES: Final = "FI"
_SHOWN_AS: Final = {"I": COVERED, "O": FLAG}

# Each symbol writes the length of its runs in digits of its own.
_DIGITS: Final = {
    "0": "abcdefghij",
    "1": "klmnopq",
    "2": "rstuv",
    "3": "wxyzA",
    "4": "BCDE",
    "5": "FGH",
    "6": "IJK",
    "7": "L",
    "8": "M",
    "I": "NOPQ",
    "H": "RSTUVWXYZ0",
    "F": "12345678",
    "O": "9",
}
_SYMBOL_OF: Final = {digit: symbol for symbol, digits in _DIGITS.items() for digit in digits}
_LONGEST_RUN_IN_DIGITS: Final = 20


def decode(code: str) -> Position:
    if stray := next((letter for letter in code if letter not in _SYMBOL_OF), None):
        raise UnreadableBoard(f"The JSMinesweeper link is damaged: it holds {stray!r}.")
    if len(code) <= _HEADER_LENGTH:
        raise UnreadableBoard("The JSMinesweeper link is truncated: it holds no cells.")
    width, height, mines = (_number(part, _ALPHABET) for part in (code[:2], code[2:4], code[4:8]))
    check_size(width, height)
    symbols = _expand(code[_HEADER_LENGTH:], width * height)
    marks = [_SHOWN_AS.get(symbol, symbol) for symbol in symbols]
    for cell, around in enumerate(neighbours(width, height)):
        if symbols[cell].isdigit():
            number = int(symbols[cell]) + sum(symbols[near] in _EVIDENT_MINES for near in around)
            if number > 8:
                where = cell_name(*divmod(cell, width))
                raise UnreadableBoard(f"The JSMinesweeper link is damaged: {where} is {number}.")
            marks[cell] = str(number)
    return Position(width, height, mines, "".join(marks))


def encode(position: Position) -> str:
    if position.mines is None:
        raise UnreadableBoard("A JSMinesweeper link needs the mine total.")
    symbols = _reduce(position)
    if symbols[0] == "O":
        raise UnreadableBoard(
            f"JSMinesweeper would misread this position, since the flag at {cell_name(0, 0)} "
            "touches a 0. That flag must be wrong: remove it first."
        )
    header = [(position.width, 2), (position.height, 2), (position.mines, 4)]
    parts = [_spell(value, _ALPHABET).rjust(length, _ALPHABET[0]) for value, length in header]
    parts += [_spell(len(list(run)), _DIGITS[symbol]) for symbol, run in groupby(symbols)]
    return "".join(parts)


def _expand(runs: str, size: int) -> str:
    symbols = ""
    for symbol, run in groupby(runs, _SYMBOL_OF.__getitem__):
        length = _number("".join(run), _DIGITS[symbol])
        if len(symbols) + length > size:
            raise UnreadableBoard(f"The JSMinesweeper link is damaged: it has over {size} cells.")
        symbols += symbol * length
    if len(symbols) < size:
        raise UnreadableBoard(
            f"The JSMinesweeper link is truncated: it has {len(symbols)} of {size} cells."
        )
    return symbols


def _reduce(position: Position) -> list[str]:
    symbols = list(position.cells)
    for cell, around in enumerate(neighbours(position.width, position.height)):
        if symbols[cell] == FLAG:
            clues = [near for near in around if symbols[near].isdigit()]
            if any(symbols[clue] == "0" for clue in clues):
                symbols[cell] = "O"
                continue
            for clue in clues:
                symbols[clue] = str(int(symbols[clue]) - 1)
    return symbols


def _number(spelling: str, digits: str) -> int:
    if len(digits) == 1:
        return len(spelling)
    number = 0
    # A longer number is too large for any board, and so is its beginning.
    for digit in spelling.lstrip(digits[0])[:_LONGEST_RUN_IN_DIGITS]:
        number = number * len(digits) + digits.index(digit)
    return number


def _spell(number: int, digits: str) -> str:
    if len(digits) == 1:
        return digits * number
    spelling = ""
    while number:
        number, digit = divmod(number, len(digits))
        spelling = digits[digit] + spelling
    return spelling
