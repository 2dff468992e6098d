"""Why a cell is safe or a mine. docs/proofs.md follows one small board through it.

Read in this order:

proof       the public `Proof`
clues       a number as a statement about its covered neighbours
evidence    a position as clues, each read when it is first needed
deduction   reasoning from one or two clues at a time, with each step kept
patterns    the named patterns, such as 1-2-1
totals      how many mines some clues can hold, for what those steps cannot reach
search      finds the few clues that force a cell
wording     turns them into steps, as `counter_wording` does when the mine counter is needed
phrases     names the cells and numbers in a step, or points at them
explain     the public `explain`, and the easiest proof for a hint

Then `describe` speaks of cells that are not proven, and `diagnosis` says why a position is
impossible. `flag_repair` finds the flags that it blames.
"""
