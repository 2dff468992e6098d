"""Seeded damage to bytes and to JSON, and a loop that tries it under a cap on time and memory.

FUZZ_TIMES=100 tries a hundred times as many inputs, and FUZZ_SEED=7 other ones.
"""

import json
import os
import re
import resource
import signal
from contextlib import contextmanager
from random import Random

import psutil
import pytest

TIMES, SEED = int(os.environ.get("FUZZ_TIMES", 1)), os.environ.get("FUZZ_SEED", "")
MOST_SECONDS, MOST_BYTES = 10, 2**30  # For one input.

NUMBERS = [-1, 0, 1, 2, 9, 200, 201, 255, 2**16, 2**31, 10**13 - 1, 2**53, 2**64, -(10**400)]
PIECES = [*'\0\t\n\r "#%&*,-./:=?@[\\]_`{|}~018FHXafx', "||", "\\n", "%00", "%ff", "e9", "nan"]
PIECES += [*"\x1b\x85\xa0²ßİ\u0301\u0663\u2028\u202e\ufeff\uff19🚩\ud800", "9" * 5000]
VALUES = [None, True, False, 0.5, 1e308, float("nan"), float("inf"), "", [], [[]], {}, *NUMBERS]
VALUES += ["\ud800", "<b>", "__proto__", "x" * 100_000, {"toString": 0}, "DEEP", "DEEP"]


def damaged(random, content):
    """The bytes after a few slips, cuts and splices."""
    for _ in range(random.choice([1, 1, 2, 4])):
        # Headers matter most, and a real file is nearly all events.
        at = random.randrange(random.choice([len(content), min(len(content), 300)]) + 1)
        end = at + random.choice([0, 1, 1, 2, 4, random.randrange(80)])
        piece = random.choice(PIECES).encode(errors="surrogatepass")
        extreme, repeats = random.choice([b"\0", b"\xff"]), random.choice([2, 2, 2, 300])
        fillings = random.randbytes(end - at), extreme * (end - at), content[at:end] * repeats
        filling = random.choice([b"", piece, *fillings])
        if random.random() < 0.2 and (number := re.compile(rb"[0-9]+").search(content, at)):
            (at, end), filling = number.span(), b"%d" % random.choice(NUMBERS)
        content = content[:at] + filling + (content[end:] if random.random() < 0.9 else b"")
    return content


def damaged_json(random, value):
    """The value as JSON, with one part lost, damaged or of another type."""
    depth = random.choice([50, random.randrange(900, 1000), 100_000])  # Python's limit is 1,000.
    return json.dumps(_altered(random, value)).replace('"DEEP"', "[" * depth + "]" * depth)


def _altered(random, value):
    if value and isinstance(value, dict | list) and random.random() < 0.9:
        value = value.copy()
        key = random.choice(list(value if isinstance(value, dict) else range(len(value))))
        value[key] = _altered(random, value[key])
        if random.random() < 0.1:
            del value[key]
        return value
    if isinstance(value, str) and random.random() < 0.6:
        return damaged(random, value.encode()).decode(errors="replace")
    if isinstance(value, int) and random.random() < 0.6:
        return random.choice([value - 1, value + 1, random.choice(NUMBERS)])
    return random.choice(VALUES)


def randoms(count, name):
    """One for each input, so that an input does not depend on those before it."""
    return (Random(f"{name} {SEED} {number}") for number in range(count * TIMES))


def fuzz(check, inputs):
    for each in inputs:
        try:
            with _capped():
                check(each)
        except BaseException as error:
            error.add_note(f"The input was {each!r:.3000}")
            raise


@contextmanager
def _capped():
    limits = resource.getrlimit(resource.RLIMIT_AS)
    in_use = psutil.Process().memory_info().vms
    resource.setrlimit(resource.RLIMIT_AS, (in_use + MOST_BYTES, limits[1]))
    signal.signal(signal.SIGPROF, lambda *_: pytest.fail("The reader hangs."))
    signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        resource.setrlimit(resource.RLIMIT_AS, limits)
