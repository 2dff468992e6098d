"""The command line. Its flags are promised, though its modules are private. Read in this order:

options   the options that several commands share
source    reads what a command is given; `picture` says what a screenshot showed
output    prints results and failures; `grid` draws boards, and `progress` shows a long job

Then any command: `serve`, `solve`, `autoplay`, `bench`, `engine`, `generate`, `review`, `convert`
or `site`. `solve` lays its result out with `answer`.
`bench` shows its progress with `bench_progress`, and what mistakes cost with `bench_regret`.
`review` takes many games with `review_many`.

Only the command that is named is imported. `--help` imports them all, so each still leaves its
heavy libraries until it runs.
"""

import gc
import io
import os
import signal
import sys
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES
from typing import Final, NoReturn

import click

from minescope.board import flood
from minescope.cli.output import EXPECTED, SIGNALLED, report

RELEASE = "1.0.0"  # pyproject.toml reads it from here.

COMMANDS: Final = (
    "serve", "solve", "autoplay", "bench", "engine", "generate", "review", "convert", "site",
)  # fmt: skip

# Imports and large boards make many objects and few cycles. With Python's usual 700, looking for
# cycles can take a third of the time.
_OBJECTS_BETWEEN_COLLECTIONS: Final = 100_000

_BUILD: Final = "compiled" if flood.__file__.endswith(tuple(EXTENSION_SUFFIXES)) else "pure Python"
_SETTINGS: Final = {
    "help_option_names": ["-h", "--help"],
    "max_content_width": 100,
    "show_default": True,
}


@click.group(invoke_without_command=True, context_settings=_SETTINGS)
@click.version_option(
    RELEASE, message=f"minescope %(version)s ({_BUILD})", help="Show the version and build."
)
@click.pass_context
def minescope(context: click.Context) -> None:
    """Minesweeper with exact probabilities. With no command, opens the game in a browser."""
    if context.invoked_subcommand is None:
        context.invoke(_command("serve"))


def _command(name: str) -> click.Command:
    command: click.Command = getattr(import_module(f"minescope.cli.{name}"), name)
    return command


def run(arguments: list[str]) -> int:
    """Carry out one command line, and return its exit status."""
    for name in [name for name in arguments[:1] if name in COMMANDS] or COMMANDS:
        minescope.add_command(_command(name))
    try:
        return minescope.main(arguments, prog_name="minescope", standalone_mode=False) or 0
    except click.Abort:
        return SIGNALLED + signal.SIGINT
    except EXPECTED as error:
        return report(error, as_json="--json" in arguments)


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # Not every terminal can show "×".
    # Work is spread over processes. NumPy's or PyTorch's own threads would only spin, in every one.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    status = run(sys.argv[1:])
    gc.freeze()  # Or else Python searches everything for cycles once more, on its way out.
    sys.exit(status)
