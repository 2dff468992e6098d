"""Screenshots. The browser decodes them, and sends their pixels beside the request.

The static site loads `vision` and NumPy only into a worker that is sent pixels, so `vision` is
imported where it is used.
"""

from dataclasses import replace
from typing import TYPE_CHECKING, Final

from minescope.api.messages import Message, question_fields, question_in
from minescope.board.errors import Contradiction, UnreadableBoard
from minescope.coach.answer import Answer
from minescope.formats.picture_size import check_picture_size
from minescope.proofs.describe import loss_text
from minescope.solver.budget import PAGE

if TYPE_CHECKING:
    from minescope.vision.arrays import Pixels
    from minescope.vision.follow import Follower
    from minescope.vision.reading import Reading

_MOST_FOLLOWERS: Final = 4
# By the stream that each follows, and the number of the frame that it is ready for.
_followers: Final[dict[tuple[int, int], "Follower"]] = {}


def picture_size(request: Message) -> Message:
    check_picture_size(request["width"], request["height"])
    return {}


def picture(request: Message) -> Message:
    """The board that is found in the pixels, or the one in the `box` that the player drew."""
    from minescope.vision.read import read_pixels, read_rectangle
    from minescope.vision.reading import WON, Rectangle

    pixels = _pixels_in(request)
    if "box" in request:
        box = Rectangle(*request["box"])
        return _fields(read_rectangle(pixels, box, request.get("rows"), request.get("columns")))
    reading = read_pixels(pixels)
    if reading.ending == "won":
        raise UnreadableBoard(WON)
    return _fields(reading)


def frame(request: Message) -> Message:
    """What is new in a window that is being followed.

    The follower is only a cache. A process that did not see the frame before starts afresh, and so
    cannot tell whether the game is a new one.
    """
    from minescope.vision.follow import Follower

    stream, number = request["stream"], request["number"]
    known = _followers.pop((stream, number), None)
    follower = known or Follower()
    change, reading = follower.see(_pixels_in(request))
    _followers[stream, number + 1] = follower
    if len(_followers) > _MOST_FOLLOWERS:
        del _followers[next(iter(_followers))]
    if change == "new game" and number and not known:
        change = "position"
    return {"change": change, "reading": reading and _fields(reading)}


def loss(request: Message) -> Message:
    """Flags are left out, since a wrong one is so often why the game was lost."""
    answer = Answer(replace(question_in(request), ignore_flags=True), PAGE)
    exploded = request["exploded"] and tuple(request["exploded"])
    try:
        return {"text": loss_text(exploded, answer.analysis)}
    except Contradiction:
        return {"text": None}


def _pixels_in(request: Message) -> "Pixels":
    from minescope.vision.arrays import from_rgba

    return from_rgba(request["pixels"], request["width"])


def _fields(reading: "Reading") -> Message:
    return {
        **question_fields(reading.question),
        "doubtful": reading.doubtful,
        "box": reading.box,
        "groups": reading.groups,
        "counter": reading.counter,
        "ending": reading.ending,
        "exploded": reading.exploded,
    }
