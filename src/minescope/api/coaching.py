"""The coach's requests: the review of a recorded game, and practice."""

from minescope.api.messages import Message, remark
from minescope.board.grid import Cell
from minescope.board.position import COVERED, FLAG, Position
from minescope.board.words import cell_name, percent
from minescope.coach.comparison import chance_text, points_text
from minescope.coach.judge import VERDICT_NAMES, Judgement
from minescope.coach.practice import MISS_NAMES, deal_puzzle, is_a_call, judge_for, misses_invited
from minescope.coach.review import Review, ReviewedMove, review
from minescope.coach.review_report import measures, move_text, summary
from minescope.coach.story import closing_sentence, story_of
from minescope.formats.record_json import from_json
from minescope.players.prospects import WinChance
from minescope.proofs.explain import prove
from minescope.solver.analysis import risks_of
from minescope.solver.budget import PAGE


def judged(request: Message) -> Message:
    """The summary, the measures, the story, and what to say of each opening and chord."""
    reviewed = review(from_json(request["record"]), PAGE)
    return {
        "status": reviewed.status,
        "summary": summary(reviewed),
        "measures": measures(reviewed),
        "story": _story(reviewed),
        "moves": [_move(reviewed, move) for move in reviewed.moves],
    }


def _story(reviewed: Review) -> Message:
    """The graph has a point before each move, and one for the end."""
    story = story_of(reviewed)
    points = [
        _point(f"Move {number}", move.judgement.best_chance, move.judgement, luck)
        for number, (move, luck) in enumerate(zip(reviewed.moves, story.move_luck, strict=True), 1)
    ]
    cost = luck = None
    if story.cost is not None:
        lost = points_text(story.cost, story.cost_is_exact) if story.cost else "nothing"
        cost = {"value": story.cost, "text": f"Your decisions cost {lost}."}
    if story.luck is not None:
        luck = {"value": story.luck, "text": _luck_text(story.luck, story.luck_is_exact)}
    return {
        "points": [*points, _point("The end", reviewed.last_chance)],
        "cost": cost,
        "luck": luck,
        "sentence": closing_sentence(reviewed, story),
    }


def _point(
    name: str, chance: WinChance | None, move: Judgement | None = None, luck: float | None = None
) -> Message:
    text = f"{name}: {f'{chance_text(chance)} to win' if chance else 'no figure'}."
    if move and move.is_mistake and move.cost:
        text += f" The move cost {points_text(move.cost, move.is_exact)}."
    if move and move.risk and luck:
        text += f" {_luck_text(luck, exact=False)}"
    return {
        "chance": chance.value if chance else None,
        "cost": move.cost if move else None,
        "luck": luck,
        "text": text,
    }


def _luck_text(luck: float, exact: bool) -> str:
    if not luck:
        return "Luck played no part."
    return f"Luck {'gave' if luck > 0 else 'took'} {points_text(luck, exact)}."


def _move(reviewed: Review, move: ReviewedMove) -> Message:
    judgement = move.judgement
    name = VERDICT_NAMES[judgement.verdict]
    return {
        "step": move.step,
        "risk": judgement.risk,
        "mistake": move.is_mistake,
        "label": f"{name}, {'~' * (judgement.verdict == 'unjudged')}{percent(judgement.risk)}",
        "retry": {"step": move.step, "unflag": move.misleading},
        "remark": _verdict(
            f"{name}: {move.action} {cell_name(move.row, move.col)}, at {move.seconds:.2f} s",
            move_text(reviewed, move),
            judgement,
            picked=move.cells,
            suspect=[(flag.row, flag.col) for flag in move.wrong_flags],
        ),
    }


def _verdict(heading: str, text: str, judgement: Judgement, **highlights: list[Cell]) -> Message:
    """A proof that was overlooked is drawn, so it is left out of the words."""
    better, proof = judgement.alternative, judgement.overlooked
    return remark(
        heading,
        text.replace(f" {proof.text}", "") if proof else text,
        f"Better: {cell_name(better.row, better.col)}." if better else "",
        proof=proof,
        best=[(better.row, better.col)] if better else [],
        **highlights,
    )


def puzzle(request: Message) -> Message:
    return puzzle_fields(deal_puzzle(request["seed"], request.get("kind")).position)


def puzzle_fields(position: Position) -> Message:
    """A position, and nothing that would give its answer away."""
    return {
        "position": str(position),
        "board": {"width": position.width, "height": position.height, "marks": position.cells},
        "counter": (position.mines or 0) - position.cells.count(FLAG),
    }


def call(request: Message) -> Message:
    """The `verdict` on a pick, and its `score` for the tally. A routine move has neither."""
    position = Position.parse(request["position"])
    row, col = request["cell"]
    # In a puzzle any covered cell is an answer: a player's own mistake may have had an easy one.
    is_answer = request.get("puzzle") and position[row, col] == COVERED
    if not (is_answer or is_a_call(position, row, col)):
        return {"verdict": None, "score": None}
    judge = judge_for(position)
    judgement = judge.judgement([(row, col)])
    if judgement.verdict == "proven":
        judgement = judgement._replace(overlooked=prove(judge.analysis, (row, col), PAGE))
    better, risks = judgement.alternative, risks_of(judge.analysis)
    safest = min(risks, key=risks.__getitem__)
    verdict = _verdict(
        _call_heading(judgement),
        judgement.text,
        judgement,
        picked=[(row, col)],
        safest=[safest] if better and risks[safest] < min(better.risk, judgement.risk) else [],
    )
    score = {"miss": judgement.kind, "invited": misses_invited(position)}
    return {"verdict": verdict, "score": None if judgement.verdict == "unjudged" else score}


def _call_heading(judgement: Judgement) -> str:
    if judgement.kind:
        return f"{MISS_NAMES[judgement.kind]}."
    return "" if judgement.verdict == "unjudged" else "Right."
