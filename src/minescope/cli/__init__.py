"""The command line: one module per command. Private to minescope, but its flags are promised.

Every command is imported at start-up, so each imports its heavy parts only when it runs.
"""

import io
import sys
from typing import Annotated, NoReturn

import typer

from minescope.cli import autoplay, bench, convert, generate, review, serve, site, solve
from minescope.cli.failure import EXPECTED, report
from minescope.cli.version import show_version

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
