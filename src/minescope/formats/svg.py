"""A position and its probabilities as a picture."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from html import escape, unescape
from textwrap import wrap
from typing import Final

from minescope.board.errors import UnreadableBoard
from minescope.board.grid import Cell
from minescope.board.position import COVERED, FLAG, Position
from minescope.board.question import Question
from minescope.board.words import cell_name, counted, percent
from minescope.formats.share import share_link
from minescope.solver.analysis import Analysis, risks_of, unproven_flags, workings

_SVG_START: Final = re.compile(r"\s*+(?:<[?!][^>]*+>\s*+)*+<svg\b")

_SIDE: Final = 32
_NOTE_HEIGHT: Final = 20
_NOTE_LETTER_WIDTH: Final = 7
_LEAST_NOTE_WIDTH: Final = 280

_PAPER: Final = "#f6f5f1"
_INK: Final = "#1d2129"
_UNKNOWN: Final = "#c3c8d1"
_SAFE: Final = "#17753f"
_MINE: Final = "#c4262e"
# Pale to dark in one hue reads the same with any colour vision, and leaves green and red to proofs.
_LEAST_LIKELY: Final = (222, 228, 250)
_MOST_LIKELY: Final = (58, 36, 132)
_NEEDS_WHITE_TEXT: Final = 0.58
_CLUE_COLOURS: Final = {
    "1": "#1a56c4",
    "2": "#1b7333",
    "3": "#c0281f",
    "4": "#35208f",
    "5": "#7d1d1d",
    "6": "#0b6f75",
    "7": _INK,
    "8": "#5f6570",
}

# Shapes, unlike emoji, look the same wherever the picture is opened.
_FLAG: Final = f'<path d="M12 7h2v17h5v2H8v-2h4zM14 7l11 5-11 5z" fill="{_INK}"/>'
_TICK: Final = '<path d="M9 17l5 5 9-12" fill="none" stroke="#fff" stroke-width="3"/>'
_BOMB: Final = (
    '<circle cx="16" cy="16" r="6.5" fill="#fff"/>'
    '<path d="M16 6v20M6 16h20M9 9l14 14M23 9L9 23" stroke="#fff" stroke-width="2"/>'
)
_RING: Final = (
    '<rect x="2" y="2" width="28" height="28" rx="3" fill="none" stroke="#e08600" '
    'stroke-width="3"/>'
)


def analysis_svg(
    analysis: Analysis, question: Question | None = None, best: Cell | None = None
) -> str:
    """The board with each covered cell's chance, and under it what those rest on."""
    if question is None:
        total = analysis.position.mines if analysis.density is None else None
        position = replace(analysis.position, mines=total)
        question = Question(position, analysis.density, workings(analysis).open_edges)
    drawings = {
        cell: _odds(chance, analysis, cell) + _RING * (cell == best)
        for cell, chance in risks_of(analysis).items()
    }
    notes = [
        "The best move is ringed." if best else "",
        "" if analysis.exact else "~ Approximate: estimated, not counted.",
        "A dashed cell is settled only if the flags are right." if analysis.conditional else "",
        question.assumptions(unproven_flags(analysis)),
    ]
    return question_svg(question, drawings, notes)


def position_svg(position: Position) -> str:
    return question_svg(Question(position))


def question_svg(
    question: Question, drawings: Mapping[Cell, str] = {}, notes: Sequence[str] = ()
) -> str:
    """The board as an SVG document. It holds its own share link, so it can be opened again."""
    position = question.position
    cells = [
        f'<g transform="translate({col * _SIDE} {row * _SIDE})">'
        f"{drawings.get((row, col)) or _cell(mark)}</g>"
        for row, marks in enumerate(position.rows)
        for col, mark in enumerate(marks)
    ]
    bottom = position.height * _SIDE
    width = max(position.width * _SIDE, _LEAST_NOTE_WIDTH * bool(notes))
    lines = [line for note in notes for line in wrap(note, width // _NOTE_LETTER_WIDTH)]
    height = bottom + len(lines) * _NOTE_HEIGHT
    total = "" if position.mines is None else f" with {counted(position.mines, 'mine')}"
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" '
            'text-anchor="middle">',
            f"<title>A {position.width}×{position.height} Minesweeper board{total}</title>",
            f"<metadata>{escape(share_link(question))}</metadata>",
            f'<rect width="{width}" height="{height}" fill="{_PAPER}"/>',
            *cells,
            *(
                f'<text x="3" y="{bottom + number * _NOTE_HEIGHT - 6}" font-size="12" '
                f'text-anchor="start" fill="{_INK}">{line}</text>'
                for number, line in enumerate(lines, 1)
            ),
            "</svg>\n",
        ]
    )


def is_svg(text: str) -> bool:
    return _SVG_START.match(text) is not None


def link_in_svg(text: str) -> str:
    """The share link that `question_svg` wrote."""
    link = text.partition("<metadata>")[2].partition("</metadata>")
    if link[1] and link[0].startswith("#analyse?"):
        return unescape(link[0])
    raise UnreadableBoard(
        "This is an SVG drawing, and it does not hold the position that it shows. "
        "Open the text, link or file that it was drawn from, or a screenshot of the game."
    )


def _cell(mark: str) -> str:
    if mark in (COVERED, FLAG):
        return _tile(_UNKNOWN) + (_FLAG if mark == FLAG else "")
    outline = f'<rect width="{_SIDE}" height="{_SIDE}" fill="none" stroke="#e0ded7"/>'
    if mark not in _CLUE_COLOURS:
        return outline
    style = f'font-size="19" font-weight="bold" fill="{_CLUE_COLOURS[mark]}"'
    return f'{outline}<text x="16" y="23" {style}>{mark}</text>'


def _odds(chance: float, analysis: Analysis, cell: Cell) -> str:
    exact = analysis.exact
    if exact and chance in (0, 1):
        verdict, colour, sign = ("a mine", _MINE, _BOMB) if chance else ("safe", _SAFE, _TICK)
        if cell in analysis.conditional:
            return (
                f"<title>{cell_name(*cell)} is {verdict} if the flags are right</title>"
                f'<rect x="2" y="2" width="28" height="28" rx="3" fill="#fff" stroke="{colour}" '
                'stroke-width="2" stroke-dasharray="4 3"/>'
                f'<text x="16" y="20" font-size="9" fill="{colour}">{percent(chance)}?</text>'
            )
        return f"<title>{cell_name(*cell)} is {verdict}</title>{_tile(colour)}{sign}"
    ends = zip(_LEAST_LIKELY, _MOST_LIKELY, strict=True)
    colour = "#" + bytes(round(low + (high - low) * chance) for low, high in ends).hex()
    label = ("" if exact else "~") + percent(chance)
    size = 11 if len(label) < 4 else 9
    ink = "#fff" if chance > _NEEDS_WHITE_TEXT else "#000"
    text = label.replace("<", "&lt;")
    return f'{_tile(colour)}<text x="16" y="20" font-size="{size}" fill="{ink}">{text}</text>'


def _tile(colour: str) -> str:
    return f'<rect x="1" y="1" width="30" height="30" rx="3" fill="{colour}"/>'
