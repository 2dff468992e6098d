"""What only a real process shows: pipes, encodings, signals and imports."""

import json
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from subprocess import PIPE

import pytest

COMMAND = [sys.executable, "-m", "minescope"]
HANGING_BOT = """
import minescope, sys, time
from minescope.bench.bots import fair_seed

def make(seed, start):
    if seed == fair_seed(1):
        time.sleep(1)
        print("hanging", file=sys.stderr, flush=True)
        time.sleep(600)
    return minescope.player("rules")
"""


def test_version_names_the_build():
    ran = subprocess.run([*COMMAND, "--version"], capture_output=True, text=True, check=True)
    assert re.fullmatch(r"minescope \d+\.\d+\.\d+ \((compiled|pure Python)\)\n", ran.stdout)


def test_solving_text_from_a_pipe_needs_no_heavy_library_and_no_unicode():
    ran = subprocess.run(
        [*COMMAND, "solve", "-"],
        input="3x2x2\n121\n???\n",
        env=os.environ | {"PYTHONIOENCODING": "ascii", "PYTHONPROFILEIMPORTTIME": "1"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert "Best move: open row 2, column 2" in ran.stdout
    imported = {line.split()[-1] for line in ran.stderr.splitlines()}
    assert "click" in imported
    assert not imported & {"numpy", "PIL", "starlette", "uvicorn", "distributed"}
    assert not imported & {"rich", "hashlib", "minescope.formats.replays.read"}


def test_endless_input_is_refused():
    with subprocess.Popen([*COMMAND, "solve", "-"], stdin=PIPE, stderr=PIPE, bufsize=0) as process:
        with suppress(OSError):
            while True:
                process.stdin.write(b"? 1 ?\n" * 10_000)
        assert b"1 MB" in process.stderr.read()
    assert process.returncode == 2


def test_a_closed_pipe_ends_the_output_quietly():
    command = [*COMMAND, "generate", "--count", "1000000", "--json"]
    with subprocess.Popen(command, stdout=PIPE, stderr=PIPE) as process:
        assert len(json.loads(process.stdout.readline())["layout"]) == 16
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_prints_what_was_played_even_when_a_bot_hangs(tmp_path):
    (tmp_path / "slow.py").write_text(HANGING_BOT)
    command = [*COMMAND, "bench", "--level", "easy", "--player", "slow:make", "--json"]
    with subprocess.Popen(
        command, cwd=tmp_path, stdout=PIPE, stderr=PIPE, text=True, start_new_session=True
    ) as process:
        assert process.stderr.readline() == "hanging\n"
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=60)
    assert (process.returncode, err) == (130, "Interrupted after 1 game.\n")
    assert (json.loads(out)["games"], json.loads(out)["interrupted"]) == (1, True)


def test_a_bots_numpy_starts_no_threads_to_spin_beside_the_other_workers(tmp_path):
    (tmp_path / "net.py").write_text("import numpy, psutil; exit(psutil.Process().num_threads())")
    env = {name: value for name, value in os.environ.items() if "NUM_THREADS" not in name}
    command = [*COMMAND, "bench", "--player", "net:Bot"]
    ran = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert "SystemExit: 1 " in ran.stderr
