"""A damaged export is merged as far as it is whole, and says in words what it has lost."""

import json

import pytest
from playwright.sync_api import expect

from asking import ask
from fuzzing import damaged, damaged_json, randoms

RECORD = {"format": "minescope-game", "version": 1, "width": 2, "height": 2, "mines": 1}
RECORD |= {"layout": ["*.", ".."], "moves": [["open", 1, 1, 0], ["open", 0, 0, 900]]}
ENTRY = {"at": 10**12, "dated": True, "width": 2, "height": 2, "mines": 1, "status": "lost"}
ENTRY |= {"ms": 900, "moves": 2, "source": "here", "player": "Jo", "fingerprint": "f"}
ENTRY |= {"digest": ask("digest", record=RECORD)["digest"]}
DRILL = {"habit": "rules", "position": "2x1x1\n1H", "due": -1, "streak": 0, "showings": 0}
WINS = {"9x9x10": {"games": 2, "wins": 1, "streak": 0, "bestMs": 830}}
HEAD = {"format": "minescope-backup", "version": 1, "games": 2, "boards": ["81:7"]}
HEAD |= {"settings": {"level": {"width": 9, "height": 9, "mines": 10}, "delay": 100}}
HEAD |= {"statistics": {"other": {"unassisted": WINS, "assisted": {}, "counted": []}}}
HEAD |= {"tally": {"all": {"calls": 3, "misses": 1}, "kinds": {}}}

# Gives the ids of the games that were read, and the refusal if there was one.
RESTORE = """async (text) => {
    const paths = ["./games/backup.js", "./games/library.js", "./ask.js"];
    const modules = await Promise.all(paths.map((path) => import(path)));
    const { restore, addGame, Refusal } = Object.assign({}, ...modules);
    const ids = [];
    try {
        for await (const game of restore(new File([text], "export"))) {
            await addGame(game);
            ids.push(game.entry.id);
        }
    } catch (fault) {
        if (!(fault instanceof Refusal)) throw fault;
        return [ids, fault.message];
    }
    return [ids, null];
}"""


def game(name):
    drills = [DRILL | {"id": f"{name}:1", "game": name}]
    stored = {"id": name, "record": RECORD}
    return {"entry": ENTRY | {"id": name}, "stored": stored, "drills": drills}


@pytest.mark.transport("server")
def test_a_damaged_line_costs_only_itself(page, base_url):
    page.goto(f"{base_url}#games")
    for random in randoms(100, "export"):
        parts, at = [HEAD, game(str(random.random())), game("last")], random.randrange(2)
        lines = list(map(json.dumps, parts))
        slipped = damaged(random, lines[at].encode()).decode(errors="replace")
        lines[at] = random.choice([slipped, *[damaged_json(random, parts[at])] * 3])
        ids, refusal = page.evaluate(RESTORE, random.choice(["\n", "\r\n", "\r"]).join(lines))
        assert "last" in ids or (at == 0 and refusal), lines[at][:2000]
        assert len(ids) == 2 or refusal, lines[at][:2000]
    odd = game("odd")
    odd["entry"]["player"] = {"toString": 0}
    assert page.evaluate(RESTORE, f"{json.dumps(HEAD)}\n{json.dumps(odd)}")[0] == []
    page.reload()
    expect(page.locator("#game-list .game").first).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)
