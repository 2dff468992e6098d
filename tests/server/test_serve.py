import json
import os
import signal
import socket
import subprocess
import time
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import product
from urllib.parse import urlsplit

import httpx
import psutil
import pytest

from hosts import local_server, survivors
from minescope import Game
from minescope.api.handle import handle
from minescope.server import ServerError
from minescope.server import serve as server
from minescope.server.serve import MAX_REQUEST_MB


@pytest.fixture(scope="module")
def client():
    with (
        local_server() as process,
        httpx.Client(base_url=process.address, trust_env=False, timeout=60) as client,
    ):
        yield client


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        yield other_program.getsockname()[1]


def test_the_page_is_served_on_loopback_under_a_strict_policy(client):
    response = client.get("/")
    policy = response.headers["content-security-policy"]
    assert response.url.host == "127.0.0.1"
    assert "<title>" in response.text
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


def test_only_the_page_is_served(client):
    assert client.get("/engine/lane.js").status_code == 200
    assert client.get("/%2e%2e/__init__.py").status_code == 404


@pytest.mark.parametrize("lane", ["moves", "analysis"])
@pytest.mark.parametrize(
    "message", [b"", b"{", b"[]", b"{}", b"\xff\n\x00", b"[" * 100_000], ids=len
)
def test_a_malformed_message_gets_the_handlers_error(client, lane, message):
    response = client.post(f"/lanes/{lane}", content=message)
    assert response.json() == json.loads(handle(message.decode(errors="replace")))
    assert "error" in response.json()
    assert response.headers["content-type"] == "application/json"


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:1234", 200), ("other.example", 400), ("localhost.other.example", 400)],
)
def test_the_host_is_checked(client, host, status):
    assert client.get("/", headers={"host": host}).status_code == status
    assert client.post("/lanes/moves", headers={"host": host}).status_code == status


@pytest.mark.parametrize(
    ("origin", "status"),
    [
        ("http://{own}", 200),
        ("http://other.example", 403),
        ("http://127.0.0.1:1", 403),
        ("null", 403),
    ],
)
def test_the_origin_is_checked(client, origin, status):
    headers = {"origin": origin.format(own=client.base_url.netloc.decode())}
    assert client.post("/lanes/moves", headers=headers).status_code == status


def test_a_request_may_hold_the_largest_picture_but_has_a_limit(client):
    largest = {"ask": "open", "content": b64encode(bytes(48 * 2**20)).decode()}
    assert client.post("/lanes/analysis", json=largest).status_code == 200
    too_large = b" " * (MAX_REQUEST_MB * 2**20 + 1)
    assert client.post("/lanes/analysis", content=too_large).status_code == 413


def test_another_port_is_picked_when_the_default_is_taken(monkeypatch, taken_port):
    def stop(address):
        addresses.append(urlsplit(address))
        raise KeyboardInterrupt

    addresses = []
    monkeypatch.setattr(server, "DEFAULT_PORTS", (taken_port, 0))
    server.serve(None, False, stop)
    assert addresses[0].port not in (0, taken_port)


def test_a_chosen_port_that_is_taken_is_an_error(taken_port):
    with pytest.raises(ServerError, match=f"port {taken_port}: address already in use"):
        server.serve(taken_port, False, print)


def test_ctrl_c_stops_it_quietly_and_leaves_no_process(capfd):
    with local_server() as process:
        httpx.post(f"{process.address}lanes/analysis", trust_env=False, timeout=60)
        children = subprocess.check_output(["pgrep", "-P", str(process.pid)]).split()
        process.send_signal(signal.SIGINT)
        assert process.wait() == 0
    assert capfd.readouterr().err == ""
    assert len(children) == 2
    for child in children:
        with pytest.raises(ProcessLookupError):
            os.kill(int(child), 0)


def long_review():
    """Of the largest board, opened cell by cell with no regard for logic: many minutes of work."""
    game = Game(200, 200, 7500, seed=1)
    game.play("open", 0, 0)
    for cell in sorted(set(product(range(200), repeat=2)) - game.layout.mines):
        game.play("open", *cell)
    record = {"format": "minescope-game", "version": 1, "width": 200, "height": 200, "mines": 7500}
    moves = [[*move, 0] for move in game.moves]
    return {"ask": "review", "record": {**record, "seed": 1, "moves": moves}}


@pytest.mark.parametrize("end", ["SIGHUP", "SIGKILL"])
def test_a_busy_worker_ends_with_the_server(end, capfd):
    with ThreadPoolExecutor() as tab, local_server() as process:
        post = partial(httpx.post, f"{process.address}lanes/analysis", trust_env=False, timeout=60)
        post()
        workers = psutil.Process(process.pid).children()
        idle = sum(worker.cpu_times().user for worker in workers)
        review = tab.submit(post, json=long_review())
        while sum(worker.cpu_times().user for worker in workers) < idle + 1.5:
            assert not review.done()
            time.sleep(0.05)
        process.send_signal(getattr(signal, end))
        process.wait()
        assert (len(workers), survivors(workers)) == (2, [])
    assert capfd.readouterr().err == ""
