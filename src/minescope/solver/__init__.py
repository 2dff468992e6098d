"""What can be known about a position. docs/solver.md follows one small board through it.

For exact probabilities, read in this order:

knowledge     settles the cells that a single number decides
first_look    does most of that for a new position, in whole-board steps
component     groups the other cells into boxes, and the boxes into independent components
budget        limits the work that counting them may take
circuit       holds a component's layouts without listing them, and counts them
sweep         builds a circuit; `tree` does so for wide components, and `counting` picks one
odds          weighs the counts by the mine total, which gives each cell's chance
workings      takes those steps in order
analysis      the public `analyse`, and the one cache of its results

Then:

estimate      the approximate chances that `analysis` gives when the budget runs out
numbers       what a covered cell may show
deduce        every cell that can be proven, for a player in mid-game
what_if       the chances after supposing something of a cell
fifty_fifty   guesses that nothing can ever settle
layouts       lists every layout of a small position
sampling      draws one layout at random
"""

from typing import TYPE_CHECKING

# `@mypyc_attr(acyclic=True)` hides a compiled class from the garbage collector, which makes its
# objects cheaper. An `i64` is a machine's own int, and makes one of any int that it meets, so keep
# it to indexes. Only the compiler needs the real ones.
if TYPE_CHECKING:
    from mypy_extensions import i64 as i64
    from mypy_extensions import mypyc_attr as mypyc_attr
else:
    i64 = int

    def mypyc_attr(**_: bool) -> object:
        return lambda cls: cls


def give_way() -> None:
    """Python switches threads and hears Ctrl-C only in uncompiled code, so long loops call this."""
