"""The command line. Its flags are promised, though its modules are private. Read in this order:

options   the options that several commands share
source    reads what a command is given
output    prints results and failures; `grid` draws boards

Then any command: `serve`, `solve`, `autoplay`, `bench`, `generate`, `review`, `convert` or `site`.
`solve` lays its result out with `answer`, and `bench` shows its progress with `bench_progress`.

Every command is imported at start-up, so each imports its heavy parts only when it runs.
"""

import io
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from typing import Annotated, NoReturn

import typer

from minescope.board import flood
from minescope.cli import autoplay, bench, convert, generate, review, serve, site, solve
from minescope.cli.output import EXPECTED, report, say

RELEASE = "0.1.0"  # pyproject.toml reads it from here.

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
app.command()(serve.serve)
app.command()(solve.solve)
app.command()(autoplay.autoplay)
app.command()(bench.bench)
app.command()(generate.generate)
app.command()(review.review)
app.command()(convert.convert)
app.command()(site.site)


def show_version(asked: bool) -> None:
    if asked:
        compiled = flood.__file__.endswith(tuple(EXTENSION_SUFFIXES))
        say(f"minescope {RELEASE} ({'compiled' if compiled else 'pure Python'})")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def minescope(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=show_version, help="Show the version and build.")
    ] = False,
) -> None:
    """Minesweeper with exact probabilities. With no command, opens the game in a browser."""
    if context.invoked_subcommand is None:
        serve.serve()


def run(arguments: list[str]) -> int:
    """Carry out one command line, and return its exit status."""
    try:
        return app(arguments, prog_name="minescope", standalone_mode=False) or 0
    except EXPECTED as error:
        return report(error, as_json="--json" in arguments)


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # Not every terminal can show "×".
    sys.exit(run(sys.argv[1:]))
