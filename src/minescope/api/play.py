"""Requests that play a game. The page owns the record; the games kept here only save replays."""

from dataclasses import replace
from secrets import token_hex
from typing import Final

from minescope.api.messages import Message, answer_to
from minescope.board.errors import Contradiction
from minescope.board.game import Action, Game
from minescope.board.grid import Cell
from minescope.board.level import Level
from minescope.board.position import COVERED, FLAG, Position
from minescope.board.words import cell_name, flags_are_right
from minescope.dealing.no_guess import deal_no_guess
from minescope.formats.record_json import from_json, to_json
from minescope.players.registry import player
from minescope.proofs.explain import plainest

# What each gesture does to a covered cell, to a flag and to a number.
_GESTURES: Final[dict[str, tuple[Action, Action, Action]]] = {
    "press": ("open", "open", "chord"),
    "toggle-flag": ("flag", "unflag", "flag"),
    "flag-or-chord": ("flag", "unflag", "chord"),
}
_GAMES_KEPT: Final = 8

# A ticket names a game as it stood, and a move is played on a copy. So the page can ask for a move
# that it may never make, and a request that is sent twice cannot play twice.
_games: dict[str, Game] = {}


def replay(request: Message) -> Message:
    """The board after a record's last move."""
    return _state(from_json(request["record"]).replay())


def move(request: Message) -> Message:
    """Play one gesture or action, in the game of a `ticket` or else of a `record`."""
    if "record" in request:
        game = from_json(request["record"]).replay()
    elif request["ticket"] in _games:
        kept = _games[request["ticket"]] = _games.pop(request["ticket"])  # The last to be dropped.
        game = kept._copy()
    else:
        return {"expired": True}
    row, col = request["cell"]
    position, dealt = game.position, None
    action = _action(request["gesture"], position[row, col])
    deals = game.layout is None and action == "open" and position[row, col] == COVERED
    if deals and request.get("noGuess"):
        level = Level(position.width, position.height, position.mines or 0)
        layout, hardest = deal_no_guess(level, game.seed, (row, col), request["noGuess"])
        game = Game.from_layout(layout, position)
        dealt = {"layout": layout.rows, "first": (row, col), "hardest": hardest}
    changed = game.play(action, row, col)
    return {**_state(game), "action": action if changed else None, "dealt": dealt}


def again(request: Message) -> Message:
    """A record of the same mines, wherever the first click falls this time."""
    record = from_json(request["record"])
    game = record.replay()
    if record.layout is None:
        opened = ((row, col) for action, row, col in game.moves if action == "open")
        record = replace(record, layout=game.layout, first=next(opened, None))
    record = replace(record, moves=(), date=None, player=None, source=None, mouse=None)
    return {"record": to_json(replace(record, assisted=True))}


def step(request: Message) -> Message:
    """The AI's next move, or why it has none."""
    answer = answer_to(request)
    position, first = answer.position, request.get("first")
    if first and not position._has_clues and position[first[0], first[1]] == COVERED:
        return _logged("open", "Open", tuple(first), "It is marked as the safe place to start.")
    bot = player(
        request["player"], request["seed"], answer.start, effort=answer.effort, budget=answer.budget
    )
    try:
        moves = bot.moves(position)
    except Contradiction:
        return {"stopped": f"The AI stopped at a contradiction. {answer.diagnosis.text}"}
    if not moves:
        return {"stopped": "The AI stopped: no covered, unflagged cell is left."}
    by_cell = {(move.row, move.col): move for move in moves}
    # Of several certain moves, a watcher can best follow the plainest.
    move = by_cell[plainest(position, list(by_cell))] if len(moves) > 1 else moves[0]
    verb = "Guess" if move.guess else move.action.capitalize()
    reason = move.reason
    gives_odds = move.guess and request["player"] != "rules"
    if gives_odds and FLAG in position.cells and (flags := answer.unproven_flags):
        reason += f" That holds if {flags_are_right(flags)}."
    return _logged(move.action, verb, (move.row, move.col), reason)


def _logged(action: str, verb: str, cell: Cell, reason: str) -> Message:
    title = f"{verb} {cell_name(*cell)}."
    return {"move": {"action": action, "cell": cell, "title": title, "reason": reason}}


def _action(gesture: Action, mark: str) -> Action:
    on_covered, on_flag, on_number = _GESTURES.get(gesture, (gesture, gesture, gesture))
    return {COVERED: on_covered, FLAG: on_flag}.get(mark, on_number)


def _state(game: Game) -> Message:
    ticket = token_hex(8)
    _games[ticket] = game
    if len(_games) > _GAMES_KEPT:
        del _games[next(iter(_games))]
    position = game.position
    marks = shown_marks(game, position)
    scene = {
        "marks": marks,
        "counter": (position.mines or 0) - marks.count(FLAG) - marks.count("W"),
        "begun": game.status != "playing" or position._has_clues,
        "status": game.status,
    }
    return {"ticket": ticket, "position": str(position), "scene": scene}


def shown_marks(game: Game, position: Position) -> str:
    """A win flags every mine. A loss shows mines (`*`), fatal ones (`X`) and wrong flags (`W`)."""
    if game.status == "won":
        return position.cells.replace(COVERED, FLAG)
    if game.status == "playing" or game.layout is None:
        return position.cells
    marks = list(position.cells.replace(FLAG, "W"))
    for row, col in game.layout.mines:
        cell = row * position.width + col
        marks[cell] = FLAG if marks[cell] == "W" else "*"
    for row, col in game.exploded:
        marks[row * position.width + col] = "X"
    return "".join(marks)
