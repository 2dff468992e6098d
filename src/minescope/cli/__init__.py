"""The command line. Its flags are promised, though its modules are private. Read in this order:

options   the options that several commands share; `values` converts the plain ones quickly
source    reads what a command is given; `picture` says what a screenshot showed
output    prints results and failures; `grid` draws boards, and `progress` shows a long job

Then any command: `serve`, `solve`, `autoplay`, `bench`, `engine`, `generate`, `review`, `convert`
or `site`. `solve` lays its result out with `answer`.
`bench` shows its progress with `bench_progress`, and what mistakes cost with `bench_regret`.
`review` lists the speed measures with `measures`, and takes many games with `review_many`.

Only the command that is named is imported. `--help` imports them all, so each still leaves its
heavy libraries until it runs.
"""

import gc
import io
import sys
from collections.abc import Callable, Iterable
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES
from typing import Annotated, Final, NoReturn

import typer

from minescope.board import flood
from minescope.cli.output import EXPECTED, report, say
from minescope.cli.values import QuickCommand, QuickGroup

RELEASE = "1.0.0"  # pyproject.toml reads it from here.

COMMANDS: Final = (
    "serve", "solve", "autoplay", "bench", "engine", "generate", "review", "convert", "site",
)  # fmt: skip

# Imports and large boards make many objects and few cycles. With Python's usual 700, looking for
# cycles can take a third of the time.
_OBJECTS_BETWEEN_COLLECTIONS: Final = 100_000


def show_version(asked: bool) -> None:
    if asked:
        compiled = flood.__file__.endswith(tuple(EXTENSION_SUFFIXES))
        say(f"minescope {RELEASE} ({'compiled' if compiled else 'pure Python'})")
        raise typer.Exit


def minescope(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=show_version, help="Show the version and build.")
    ] = False,
) -> None:
    """Minesweeper with exact probabilities. With no command, opens the game in a browser."""
    if context.invoked_subcommand is None:
        _command("serve")()


def _command(name: str) -> Callable[..., None]:
    command: Callable[..., None] = getattr(import_module(f"minescope.cli.{name}"), name)
    return command


def app_with(commands: Iterable[str]) -> typer.Typer:
    app = typer.Typer(
        cls=QuickGroup,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback(invoke_without_command=True)(minescope)
    for name in commands:
        app.command(cls=QuickCommand)(_command(name))
    return app


def run(arguments: list[str]) -> int:
    """Carry out one command line, and return its exit status."""
    app = app_with([name for name in arguments[:1] if name in COMMANDS] or COMMANDS)
    try:
        return app(arguments, prog_name="minescope", standalone_mode=False) or 0
    except EXPECTED as error:
        return report(error, as_json="--json" in arguments)


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # Not every terminal can show "×".
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    status = run(sys.argv[1:])
    gc.freeze()  # Or else Python searches everything for cycles once more, on its way out.
    sys.exit(status)
