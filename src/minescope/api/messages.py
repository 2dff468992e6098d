"""What several requests and replies share."""

from collections.abc import Iterable, Sequence
from typing import Any

from minescope.board.edges import in_order, parse_edges
from minescope.board.grid import Cell
from minescope.board.position import Position
from minescope.board.question import Question
from minescope.coach.answer import Answer
from minescope.players.effort import check_effort
from minescope.proofs.phrases import pointing
from minescope.proofs.proof import Proof, ProofStep
from minescope.proofs.wording import title
from minescope.solver.budget import PAGE

Message = dict[str, Any]


def remark(*lines: str, proof: Proof | None = None, **highlights: Iterable[Cell]) -> Message:
    """Sentences for the page to show, the highlights to put on cells, and a proof to draw."""
    return {
        "lines": [line for line in lines if line],
        "highlights": {name.replace("_", "-"): sorted(at) for name, at in highlights.items()},
        **({"walk": walk(title(proof), proof.steps)} if proof else {}),
    }


def walk(heading: str, steps: Sequence[ProofStep]) -> Message:
    """Steps to draw. Each has its `words` in pieces, and by role the cells that they point at."""
    return {"title": heading, "steps": [_drawn(step) for step in steps]}


def _drawn(step: ProofStep) -> Message:
    pieces = pointing(step)
    roles: dict[str, set[Cell]] = {}
    for _, mention in pieces:
        if mention and mention.cells:
            roles.setdefault(mention.role, set()).update(mention.cells)
    return {
        "words": [[words, mention and mention.role] for words, mention in pieces if words],
        "roles": {role: sorted(cells) for role, cells in roles.items()},
        "text": step.text,
    }


def question_in(request: Message) -> Question:
    return Question(
        Position.parse(request["position"]),
        request.get("density"),
        parse_edges(request.get("openEdges", ())),
        bool(request.get("ignoreFlags")),
        bool(request.get("fromCounter")),
    )


def question_fields(question: Question) -> Message:
    """What `question_in` reads."""
    return {
        "position": str(question.position),
        "density": question.density,
        "openEdges": in_order(question.open_edges),
        "ignoreFlags": question.ignore_flags,
        "fromCounter": question.from_counter,
    }


def answer_to(request: Message) -> Answer:
    """For the position that a request asks about, with the page's budget."""
    effort = request.get("effort", "normal")
    check_effort(effort)
    return Answer(question_in(request), PAGE, request.get("start", "classic"), effort)


def contradiction_in(answer: Answer, from_picture: bool = False) -> Message:
    """A remark on why no layout fits, which offers the flags to remove or the edges to open."""
    text, flags, clues, edges, steps = answer.diagnosis
    headline, stop, rest = text.partition(". ")
    if from_picture and not flags:
        misread = "a marked number, or a cell beside one," if clues else "a cell or the total"
        headline, stop = "The reading of the picture is doubtful", "."
        rest = f"What was read cannot all be right, so {misread} was probably misread."
        rest += " Or the board goes on past an edge." * bool(edges)
    elif from_picture:
        headline = f"{headline}, or a cell was misread"
        rest += " Check the picture first."
    why = "Why a flag is wrong" if flags else "Why the numbers clash"
    return {
        **remark(headline + stop.strip(), rest, suspect=flags | clues),
        **({"walk": walk(why, steps)} if steps else {}),
        "removable": sorted(flags),
        "openable": in_order(edges),
    }
