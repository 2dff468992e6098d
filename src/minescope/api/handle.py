"""All that the page can ask, over either transport."""

import json
from collections.abc import Callable
from typing import Final

from minescope.api import advice, candidates, coaching, editing, games, pictures, play, watching
from minescope.api.messages import Message
from minescope.board.errors import Contradiction, UnreadableBoard

_ANSWERS: Final[dict[str, Callable[[Message], Message]]] = {
    "ping": lambda _: {"pong": True},
    "replay": play.replay,
    "move": play.move,
    "again": play.again,
    "step": play.step,
    "odds": advice.odds,
    "advice": advice.advice,
    "reason": advice.reason,
    "hint": advice.hint,
    "candidates": candidates.candidates,
    "compare": candidates.compare,
    "open": editing.open_content,
    "picture-size": pictures.picture_size,
    "picture": pictures.picture,
    "frame": pictures.frame,
    "loss": pictures.loss,
    "suggest-total": editing.suggest_total,
    "write": editing.write,
    "challenge": editing.challenge,
    "play-from": editing.play_from,
    "review": coaching.judged,
    "puzzle": coaching.puzzle,
    "call": coaching.call,
    "import": games.import_games,
    "digest": games.digest,
    "trends": games.trends,
    "weaknesses": games.weaknesses,
    "drill": games.drill,
    "measures": watching.measures,
    "playback": watching.playback,
    "zini": watching.zini,
    "rawvf": watching.rawvf,
}


def handle(request: str, pixels: bytes = b"") -> str:
    """The JSON reply to a JSON request. Every failure is a reply too, with an `error`.

    A picture's `pixels` come beside the JSON, four bytes each.
    """
    try:
        message = json.loads(request) | {"pixels": pixels}
        return _written(_ANSWERS[message["ask"]](message))
    except UnreadableBoard as error:
        return _failure("unreadable", str(error))
    except Contradiction as error:
        return _failure("contradiction", str(error))
    except Exception as error:
        # Only our own page writes requests, so a malformed one is our fault.
        return _failure("internal", f"The solver could not answer that ({error!r:.200}).")


def _failure(kind: str, message: str) -> str:
    return _written({"error": {"kind": kind, "message": message}})


def _written(reply: Message) -> str:
    return json.dumps(reply, separators=(",", ":"), allow_nan=False)  # A browser refuses NaN.
