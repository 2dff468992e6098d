import asyncio
import os
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from minescope.server.pool import Pool

# The real worker, over a handler that tells its process id, spins for ever or dies.
STAND_IN = """
import os, sys, types
def handle(request, pixels):
    while request == "spin": pass
    if request == "die": os._exit(1)
    return str(os.getpid()) if request == "pid" else request
sys.modules["minescope.api.handle"] = types.SimpleNamespace(handle=handle)
from minescope.server.worker import respond
respond()
"""


def with_pool(scenario):
    """Makes a test of an async function. Its thread leaves Playwright's event loop alone."""

    async def run():
        pool = Pool([sys.executable, "-c", STAND_IN])
        try:
            await asyncio.wait_for(scenario(pool), 60)
        finally:
            await pool.close()

    def test():
        with ThreadPoolExecutor() as thread:
            thread.submit(asyncio.run, run()).result()

    return test


async def start_spinning(pool):
    pid = int(await pool.ask(b"pid"))
    spin = asyncio.create_task(pool.ask(b"spin"))
    await asyncio.sleep(0)
    return pid, spin


def assert_gone(pid):
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


@with_pool
async def test_messages_of_any_size_arrive_whole_in_the_same_process(pool):
    pid = await pool.ask(b"pid")
    for message in [b"", b"two\nlines\n", "9×9".encode(), b"x" * 5_000_000]:
        assert await pool.ask(message) == message
    assert await pool.ask(b"pid") == pid


@with_pool
async def test_slow_work_holds_nobody_up_and_is_killed_when_cancelled(pool):
    pid, spin = await start_spinning(pool)
    other = await pool.ask(b"pid")
    spin.cancel()
    await asyncio.wait([spin])
    assert_gone(pid)
    assert await pool.ask(b"pid") == other


@with_pool
async def test_a_process_that_dies_is_replaced(pool):
    assert await pool.ask(b"die") is None
    assert await pool.ask(b"again") == b"again"


@with_pool
async def test_closing_ends_work_in_progress(pool):
    pid, spin = await start_spinning(pool)
    await pool.close()
    assert await spin is None
    assert_gone(pid)
