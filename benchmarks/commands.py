"""Running a `minescope` command as a user does, and reading what it cost."""

import os
import resource
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryFile
from time import perf_counter
from typing import NamedTuple

OURS = str(Path(sys.executable).with_name("minescope"))
MOST_SECONDS = 30


class Cost(NamedTuple):
    status: int  # Negative when it was stopped.
    cpu: float
    seconds: float
    megabytes: float
    digest: str  # Of its standard output, to compare two builds' answers.


def cost_of(command, folder=None):
    """The command is stopped after `MOST_SECONDS` of CPU."""

    def cap():
        resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))

    with TemporaryFile() as output:
        began = perf_counter()
        process = subprocess.Popen(
            command, cwd=folder, stdout=output, stderr=subprocess.DEVNULL, preexec_fn=cap
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = perf_counter() - began
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        digest = sha256(output.read()).hexdigest()[:8]
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(process.returncode, usage.ru_utime + usage.ru_stime, seconds, megabytes, digest)
