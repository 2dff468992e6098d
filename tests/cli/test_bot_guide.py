"""Following docs/bots.md, from an empty folder, prints what it shows."""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
GUIDE = (ROOT / "docs/bots.md").read_text("utf-8")
FILES = re.findall(r"`(\w+\.py)`[^`]*?(?:`\w+`)?:\n\n```python\n(.*?)```", GUIDE, re.S)
COMMANDS = re.findall(r"```console\n\$ (.*?)\n(.*?)```", GUIDE, re.S)


def test_every_block_is_run():
    assert len(FILES) + len(COMMANDS) == GUIDE.count("```") // 2


@pytest.mark.skipif(os.name == "nt", reason="the commands are for a POSIX shell")
@pytest.mark.parametrize(("command", "shown"), COMMANDS, ids=range(len(COMMANDS)))
def test_a_command_prints_what_is_shown(tmp_path, command, shown):
    for name, code in FILES:
        (tmp_path / name).write_text(code)
    shutil.copy(ROOT / "examples/bot.mjs", tmp_path)
    line = command.replace("minescope", f"{shlex.quote(sys.executable)} -P -m minescope")
    printed = subprocess.check_output(line, shell=True, cwd=tmp_path, text=True)
    assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed
