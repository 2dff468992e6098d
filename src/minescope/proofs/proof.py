"""The public form of a proof, and of its steps."""

from dataclasses import dataclass, field
from typing import Final, Literal, NamedTuple

from minescope.board.grid import Cell

Kind = Literal["number", "pattern", "overlap", "chain", "counter"]

# Easiest first.
KINDS: Final[tuple[Kind, ...]] = ("number", "pattern", "overlap", "chain", "counter")


class Mention(NamedTuple):
    """Some cells in a sentence. Text names them by row and column, and the page points at them."""

    role: str  # How they are drawn: one of `phrases.LOOKS`.
    cells: frozenset[Cell]
    named: str = ""
    pointed: str = ""  # With `{}` for the word that says how they look.


Part = str | Mention


@dataclass(frozen=True)
class ProofStep:
    """One sentence of a proof.

    Attributes:
        clues: The `(row, col)` of the numbers that it reads.
        cells: The covered cells that it speaks of.
        text: The sentence, with rows and columns counted from one.
    """

    clues: frozenset[Cell]
    cells: frozenset[Cell]
    text: str
    _parts: tuple[Part, ...] = field(default=(), repr=False, compare=False)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Proof:
    """Why one covered cell must be safe, or must be a mine. `minescope.explain` makes these.

    Attributes:
        row, col: The cell, counted from zero.
        is_mine: True for a mine, False for a safe cell.
        clues: The `(row, col)` of the open cells whose numbers force the cell, with the flags
            taken as mines. None of them can be left out.
        uses_counter: Whether the mine total is needed as well.
        pattern: The largest of `"1-1"`, `"1-2"`, `"1-2-1"` and `"1-2-2-1"` on the board that
            contains the clues. None when there is none, or one number or the counter is the reason.
        kind: The hardest step: `"number"` (one number at a time), `"pattern"`, `"overlap"` (any
            other two numbers compared), `"chain"` (three or more at once) or `"counter"`.
        text: The argument in plain English, with rows and columns counted from one. It names any
            flag that it trusts and that the numbers do not prove.
        steps: The argument a sentence at a time. The last step's `cells` hold the proven cell.
    """

    row: int
    col: int
    is_mine: bool
    clues: frozenset[Cell]
    uses_counter: bool
    pattern: str | None
    kind: Kind
    text: str
    steps: tuple[ProofStep, ...] = field(default=(), repr=False, compare=False)

    def __post_init__(self) -> None:
        if not self.steps:
            whole = ProofStep(self.clues, frozenset([(self.row, self.col)]), self.text)
            object.__setattr__(self, "steps", (whole,))

    def __setstate__(self, state: dict[str, object] | list[object]) -> None:
        # Release 0.1.0 pickled a list of the fields, and had no steps.
        if isinstance(state, list):
            state = dict(zip(self.__dataclass_fields__, state, strict=False))
        vars(self).update(state)
        self.__post_init__()

    def __str__(self) -> str:
        return self.text
