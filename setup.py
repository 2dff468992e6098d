"""Compile the hot modules with mypyc. Without a C compiler, the same source installs as it is."""

import os

from setuptools import setup

COMPILED = {
    "board": "flood grid",
    "solver": """
        budget circuit component counting deduce estimate fifty_fifty knowledge layouts odds
        sampling sweep tree what_if
    """,
    "players": "best endgame guess lookahead runoff shapes",
    "players/value": "estimates features network view",
    "dealing": "trial_game",
}


def extensions():
    if os.environ.get("MINESCOPE_PURE"):
        return []
    from mypyc.build import mypycify

    paths = [
        f"src/minescope/{folder}/{name}.py"
        for folder, names in COMPILED.items()
        for name in names.split()
    ]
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
