"""The queue that both transports share, over a channel that does as each request says."""

import pytest

pytestmark = pytest.mark.transport("server")

SCENARIO = """async () => {
    const { Lane } = await import(location.href);
    const log = [];
    let stop;
    const lane = new Lane({
        patience: 20,
        ready: async () => {},
        kill() { log.push("kill"); stop(new Error("killed")); },
        send: (request) => new Promise((resolve, reject) => {
            const { name, hangs, crashes = 0 } = JSON.parse(request);
            log.push(name);
            stop = reject;
            if (log.filter((sent) => sent === name).length <= crashes) reject(new Error("crashed"));
            else if (!hangs) setTimeout(resolve, 0, JSON.stringify(name));
        }),
    });
    const ask = (request) => lane.ask(request).catch((error) => error.message);
    const supersede = (request) => { lane.dropUnfinished(); return ask(request); };
    const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    const replies = [];
    STEPS
    return [await Promise.all(replies), log];
}"""


@pytest.fixture
def run(page, base_url):
    page.goto(f"{base_url}engine/lane.js")  # The whole page is not needed.
    return lambda steps: page.evaluate(SCENARIO.replace("STEPS", steps))


def test_requests_keep_their_order_and_a_crash_is_retried_once(run):
    replies, log = run("""replies.push(
        ask({name: "a", crashes: 1}), ask({name: "b", crashes: 2}), ask({name: "c"}));""")
    assert replies == ["a", "crashed", "c"]
    assert log == ["a", "a", "b", "b", "c"]


def test_short_stale_work_is_left_to_finish_and_waiting_work_never_starts(run):
    replies, log = run("""replies.push(ask({name: "a"})); await null; await null;
        replies.push(supersede({name: "b"}), supersede({name: "c"}));""")
    assert replies == [None, None, "c"]
    assert log == ["a", "c"]


@pytest.mark.parametrize("stale_after_ms", [0, 50])
def test_long_stale_work_is_killed(run, stale_after_ms):
    replies, log = run(f"""replies.push(ask({{name: "a", hangs: true}}));
        await pause({stale_after_ms}); replies.push(supersede({{name: "b"}}));""")
    assert replies == [None, "b"]
    assert log == ["a", "kill", "b"]
