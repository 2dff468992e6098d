"""All that the page can ask, over either transport. docs/page.md lists the requests."""

import json
from collections.abc import Callable
from typing import Final

from minescope.api import advice, coaching, editing, play
from minescope.api.messages import Message
from minescope.board.errors import Contradiction, UnreadableBoard

_ANSWERS: Final[dict[str, Callable[[Message], Message]]] = {
    "replay": play.replay,
    "move": play.move,
    "again": play.again,
    "step": play.step,
    "odds": advice.odds,
    "advice": advice.advice,
    "reason": advice.reason,
    "hint": advice.hint,
    "open": editing.open_content,
    "suggest-total": editing.suggest_total,
    "write": editing.write,
    "play-from": editing.play_from,
    "game": coaching.game,
    "review": coaching.judged,
    "puzzle": coaching.puzzle,
    "call": coaching.call,
}


def handle(request: str) -> str:
    """The JSON reply to a JSON request. Every failure is a reply too, with an `error`."""
    try:
        message = json.loads(request)
        reply = _ANSWERS[message["ask"]](message)
    except UnreadableBoard as error:
        reply = _failure("unreadable", str(error))
    except Contradiction as error:
        reply = _failure("contradiction", str(error))
    except Exception as error:
        # Only our own page writes requests, so a malformed one is our fault.
        reply = _failure("internal", f"The solver could not answer that ({error!r:.200}).")
    return json.dumps(reply, separators=(",", ":"))


def _failure(kind: str, message: str) -> Message:
    return {"error": {"kind": kind, "message": message}}
