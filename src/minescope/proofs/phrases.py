"""Cells and numbers as the subjects of sentences: by row and column, or by how they are drawn."""

from collections.abc import Collection
from typing import Final

from minescope.board.grid import Cell
from minescope.board.words import MOST_NAMED, cell_name, counted, listed, name_flags, name_places
from minescope.proofs.evidence import Evidence
from minescope.proofs.proof import Mention, Part, ProofStep

# The roles that cells can have in a step, and the word for how the page draws each.
LOOKS: Final = {
    "number": "ringed",
    "clash": "ringed",  # A number that cannot be satisfied.
    "shared": "blue",
    "safe": "green",
    "mine": "red",
    "if-safe": "purple",  # Supposed, or following from a supposition or from a flag.
    "if-mine": "purple",
    "flag": "circled",
    "rest": "grey",
    **{f"group-{letter}": "" for letter in "abcde"},
    # These are in sight, but are not spoken of.
    "lit": "",
    "known-safe": "",
    "known-mine": "",
}
_ONLY_SHOWN: Final = ("flag", "lit", "known-safe", "known-mine")
_SMALL_COUNTS: Final = {1: "", 2: "two ", 3: "three ", 4: "four ", 5: "five "}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def verdict(is_mine: bool, count: int = 1) -> str:
    return "safe" if not is_mine else "a mine" if count == 1 else "mines"


def name_numbers(evidence: Evidence, cells: Collection[Cell]) -> str:
    """`the 1 at row 2, column 3 and the 2 at row 2, column 4`. Many are placed, not listed."""
    if len(cells) > MOST_NAMED:
        first, last = cell_name(*min(cells)), cell_name(*max(cells))
        return f"{len(cells):,} numbers from {first} to {last}"
    return listed([f"the {evidence.position[at]} at {cell_name(*at)}" for at in sorted(cells)])


def the_numbers(evidence: Evidence, at: Collection[Cell], role: str = "number") -> Mention:
    pointed = f"the {{}} {evidence.position[min(at)]}" if len(at) == 1 else _point(at, "number")
    return Mention(role, frozenset(at), name_numbers(evidence, at), pointed)


def the_cells(evidence: Evidence, cells: Collection[Cell], role: str) -> Mention:
    """Covered cells, some of which may lie beyond an open edge."""
    shown = frozenset(filter(evidence.is_on_board, cells))
    beyond = f"{counted(len(cells) - len(shown), 'cell')} beyond the edge"
    if not shown:
        return Mention(role, shown, beyond, beyond)
    more = "" if len(shown) == len(cells) else f" and {beyond}"
    return Mention(role, shown, name_places(shown) + more, _point(shown, "cell") + more)


def the_flags(flags: Collection[Cell]) -> Mention:
    return Mention("flag", frozenset(flags), f"your {name_flags(flags)}", _point(flags, "flag"))


def _point(cells: Collection[Cell], noun: str) -> str:
    count = _SMALL_COUNTS.get(len(cells), f"{len(cells):,} ")
    return f"the {count}{{}} {noun}{'s' if count else ''}"


def step(*parts: Part) -> ProofStep:
    """The step that says these parts, which come without their last full stop."""
    clues: set[Cell] = set()
    cells: set[Cell] = set()
    for part in parts:
        if isinstance(part, str) or part.role in _ONLY_SHOWN:
            continue
        (clues if part.role in ("number", "clash") else cells).update(part.cells)
    words = _sentences([part if isinstance(part, str) else part.named for part in parts])
    return ProofStep(frozenset(clues), frozenset(cells - clues), "".join(words), parts)


def pointing(step: ProofStep) -> list[tuple[str, Mention | None]]:
    """A step's words for the page, in pieces: each with the cells that it points at, if any."""
    words = _sentences([_pointed(part) for part in step._parts])
    mentions = [part if isinstance(part, Mention) else None for part in (*step._parts, ".")]
    return list(zip(words, mentions, strict=True))


def _pointed(part: Part) -> str:
    return part if isinstance(part, str) else part.pointed.format(LOOKS[part.role])


def _sentences(pieces: list[str]) -> list[str]:
    said: list[str] = []
    so_far = ""
    for words in pieces:
        said.append(capital(words) if not so_far or so_far.endswith(". ") else words)
        so_far += words
    return [*said, "."]
