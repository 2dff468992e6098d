"""Compile the hot modules with mypyc. Without a C compiler, the same source installs as it is."""

import os

from setuptools import setup

COMPILED = ["board/flood", "board/grid", "coach/clearing", "coach/repair", "solver/belief", "solver/budget", "solver/circuit", "solver/component", "solver/counting", "solver/deduce", "solver/estimate", "solver/knowledge", "solver/layouts", "solver/odds", "solver/patch", "solver/plan", "solver/survey", "solver/suppose", "solver/swap", "solver/sweep", "solver/tree", "solver/weights", "players/best", "players/endgame", "players/guess", "players/lookahead", "players/outlook", "players/shapes"]


def extensions():
    if os.environ.get("MINESCOPE_PURE"):
        return []
    from mypyc.build import mypycify

    paths = [f"src/minescope/{name}.py" for name in COMPILED]
    flags = ["--follow-imports=silent", "--ignore-missing-imports", "--config-file="]
    built = mypycify([*flags, *paths], opt_level="2", debug_level="0", group_name="minescope._hot")
    for extension in built:
        # One shared library holds the code and the others only load it. All need the compiler, so
        # without one all are skipped.
        extension.optional = True
        if os.name != "nt":
            # Fused multiply-adds round differently, and every build must play the same game.
            extension.extra_compile_args = [*extension.extra_compile_args, "-ffp-contract=off"]
    return built


setup(ext_modules=extensions())
