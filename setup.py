"""Compile the hot modules with mypyc. Without a C compiler, the same source installs as it is."""

import os
import sys

from setuptools import setup

COMPILED = {
    "board": "clicks flood grid mouse",
    "solver": """
        budget circuit component counting deduce estimate fifty_fifty first_look knowledge layouts
        odds sampling sweep tree what_if workings
    """,
    "formats": "binary",
    "formats/replays": "avf evf mvf rawvf rmv",
    "proofs": "clues deduction evidence patterns phrases search totals wording",
    "players": "best endgame guess lookahead runoff shapes thrift",
    "players/value": "estimates features network view",
    "coach": "costs",
    "dealing": "trial_game",
}
UNIX_FLAGS = [
    # Fused multiply-adds round differently, and every build must play the same game.
    "-ffp-contract=off",
    # For the loops over the digits of long ints.
    "-ftree-vectorize",
    # Call Python's own functions directly, and inline the small ones that read a list or an int.
    # Every step checks for an error, so unless those count as rare, GCC takes long loops for
    # cold code. Clang ignores the parameters.
    "-fno-plt",
    "--param=builtin-expect-probability=100",
    "--param=max-inline-insns-auto=80",
    "--param=inline-unit-growth=200",
    "--param=large-function-growth=300",
    # On a generated file this long, this one warning takes much of the compiler's time.
    "-Wno-misleading-indentation",
]


def extensions():
    # pip runs this file twice for the metadata alone, and translating to C is slow.
    if os.environ.get("MINESCOPE_PURE") or {"egg_info", "dist_info"} & set(sys.argv):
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
            extension.extra_compile_args = [*extension.extra_compile_args, *UNIX_FLAGS]
    return built


setup(ext_modules=extensions())
