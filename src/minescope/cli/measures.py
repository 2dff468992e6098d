"""What `minescope review --measures` adds: every measure, and where the time and clicks went."""

from minescope.board.history import History
from minescope.board.words import cell_name
from minescope.cli.output import say
from minescope.coach.costs import longest_pauses, unused_flags, wasted_clicks
from minescope.coach.measures import Measures
from minescope.coach.measures_report import clicks_summary, figures
from minescope.solver.budget import FULL


def say_measures(history: History, measures: Measures) -> None:
    say("\nAll the measures:")
    for figure in figures(measures, history.has_pointer):
        # A name's line breaks must not pass for lines of ours.
        say(f"{figure.name:18}{' '.join(figure.text.split())}\n  {figure.explanation}")
    if pauses := longest_pauses(history, FULL):
        say("\nThe longest pauses:")
    for pause in pauses:
        say(f"  {pause.seconds:.2f} s, from {pause.at:.2f} s: {pause.text}")
    say(f"\n{clicks_summary(history, measures)}")
    for click in wasted_clicks(history):
        where = f" on {cell_name(*click.cell)}" if click.cell else ""
        say(f"  At {click.at:.2f} s, a {click.button} click{where}: {click.text}")
    for flag in unused_flags(history):
        say(f"  At {flag.at:.2f} s, a flag on {cell_name(*flag.cell)}: No chord used it.")
