"""Running a `minescope` command as a user does, and reading what it cost."""

import os
import resource
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from measuring import process_megabytes

OURS = str(Path(sys.executable).with_name("minescope"))
MOST_SECONDS = 30


class Cost(NamedTuple):
    status: int  # Negative when it was stopped.
    cpu: float
    megabytes: float
    digest: str  # Of its standard output, to compare two builds' answers.


def cost_of(command, folder=None):
    """The command is stopped after `MOST_SECONDS` of CPU."""

    def cap():
        resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))

    with TemporaryFile() as output:
        process = subprocess.Popen(
            command, cwd=folder, stdout=output, stderr=subprocess.DEVNULL, preexec_fn=cap
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        digest = sha256(output.read()).hexdigest()[:8]
    return Cost(
        process.returncode, usage.ru_utime + usage.ru_stime, process_megabytes(usage), digest
    )
