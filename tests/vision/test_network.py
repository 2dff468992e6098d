"""What lets the reader run in the tab, and give the same results there."""

import json
import subprocess
import sys
from importlib.resources import files

import numpy as np

from minescope.vision.network import BRIGHTEST, layers


def test_float32_adds_the_largest_possible_sums_exactly():
    for weights, _, _ in layers():
        assert (weights == np.rint(weights)).all()
        assert np.abs(weights).sum(axis=(1, 2, 3)).max() * BRIGHTEST < 2**24


def test_the_weights_say_what_made_them():
    with np.load(files("minescope.vision") / "weights.npz") as stored:
        origin = json.loads(str(stored["origin"]))
    assert "--seed" in origin["command"]
    assert {"numpy", "pillow", "torch", "fonts"} <= origin.keys()


def test_reading_pixels_needs_no_pillow():
    program = "import sys, minescope.vision.follow; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
