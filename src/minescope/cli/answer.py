"""The answer of `minescope solve`, laid out as JSON and as text."""

from collections.abc import Iterator
from dataclasses import asdict
from decimal import Decimal

from minescope.board.edges import in_order
from minescope.board.grid import Cell
from minescope.board.position import FLAG
from minescope.board.words import MOST_NAMED, cell_name, counted, name_places, percent
from minescope.cli.grid import show_odds
from minescope.cli.output import say
from minescope.coach.answer import Answer
from minescope.coach.evaluation import Evaluation, judge_in
from minescope.coach.evaluation_report import assumption, headline, rows
from minescope.players.advice import Advice
from minescope.proofs.describe import fifty_fifty_text
from minescope.solver.analysis import Analysis


def answer_fields(answer: Answer, asked: Cell | None) -> dict[str, object]:
    analysis = answer.analysis
    return {
        "position": str(analysis.position),
        "exact": analysis.exact,
        # str(int) refuses more than 4,300 digits.
        "layouts": None if analysis.layouts is None else str(Decimal(analysis.layouts)),
        "density": analysis.density,
        "open_edges": in_order(answer.question.open_edges),
        "assumptions": answer.assumptions,
        "probabilities": analysis.probabilities,
        "safe": sorted(analysis.safe),
        "proven_mines": sorted(analysis.proven_mines),
        "conditional": sorted(analysis.conditional),
        "best": answer.best and _best_fields(answer.best),
        "win_chance": answer.evaluation.win_chance,
        "win_chance_exact": answer.evaluation.exact,
        "candidates": [asdict(each) for each in answer.evaluation.candidates],
        "fifty_fifties": answer.fifty_fifties,
        "unproven_flags": sorted(answer.unproven_flags),
        "why": asked and why_fields(answer, *asked),
    }


def _best_fields(best: Advice) -> dict[str, object]:
    names = ("row", "col", "probability", "reason", "guess", "safest", "win_chance")
    return {name: getattr(best, name) for name in names}


def why_fields(answer: Answer, row: int, col: int) -> dict[str, object]:
    text, clues, proof = answer.why(row, col)
    steps = [
        {"text": step.text, "clues": sorted(step.clues), "cells": sorted(step.cells)}
        for step in (proof.steps if proof else ())
    ]
    return {"row": row, "col": col, "text": text, "clues": sorted(clues), "steps": steps}


def show_answer(answer: Answer, asked: Cell | None) -> None:
    analysis, best = answer.analysis, answer.best
    paragraphs = list(_paragraphs(answer, asked))  # A failure must come before any output.
    say(f"{_heading(analysis)}\n")
    show_odds(analysis, best.cell if best else None, "best move")
    for paragraph in paragraphs:
        say(f"\n{paragraph}")


def _heading(analysis: Analysis) -> str:
    position = analysis.position
    facts = [f"{position.width}×{position.height}"]
    if position.mines is not None:
        facts.append(counted(position.mines, "mine"))
    if flags := position.cells.count(FLAG):
        facts.append(counted(flags, "flag"))
    if (layouts := analysis.layouts) is not None:
        few = layouts < 10**12
        facts.append(counted(layouts, "layout") if few else f"{Decimal(layouts):.2e} layouts")
    return ", ".join(facts)


def _paragraphs(answer: Answer, asked: Cell | None) -> Iterator[str]:
    analysis = answer.analysis
    yield f"{answer.assumptions} {answer.caveat}".strip()
    if safe := analysis.safe - analysis.conditional:
        yield f"Proven safe: {name_places(safe)}."
    if claims := answer.conditional_claims:
        yield "\n".join(claims[:MOST_NAMED])
    if answer.unproven_flags:
        yield (
            f"Flags that are not proven: {name_places(answer.unproven_flags)}. "
            "The percentages rest on them; --ignore-flags solves the board without flags."
        )
    if (best := answer.best) is None:
        yield "Nothing is left to open."
    else:
        # The steps that follow would only repeat its reason.
        reason = "" if asked == best.cell and not best.guess else f"\n{best.reason}"
        yield f"{best.title}: open {cell_name(*best.cell)} ({_risk(answer, best)}).{reason}"
        yield from _prospects(answer.evaluation)
    for cells in answer.fifty_fifties[:MOST_NAMED]:
        yield fifty_fifty_text(analysis, cells)
    if asked:
        yield _why(answer, asked)


def _prospects(evaluation: Evaluation) -> Iterator[str]:
    if chance := headline(evaluation):
        yield f"Chance of winning: {chance}. {assumption(evaluation)}"
    if len(table := rows(evaluation)) > 1:
        lines = [("Guess", "Mine", "Progress", "Win" if chance else "", "")]
        lines += [(cell_name(*r.cell), r.risk, r.progress, r.win, r.tag) for r in table]
        yield "\n".join("{:20}{:>5}{:>10}{:>8}  {}".format(*line).rstrip() for line in lines)
        if not chance:
            yield assumption(evaluation)


def _risk(answer: Answer, best: Advice) -> str:
    exact = answer.analysis.exact
    if best.guess and judge_in(answer.evaluation).worth.is_first_click:
        return "safe as the first click"
    if best.guess:
        return f"{'' if exact else 'about '}{percent(best.probability, 1)} chance of a mine"
    if condition := answer.condition_of(best.cell):
        return f"safe {condition}"
    return "proven safe" if exact else "safe by a proof that needs no full count"


def _why(answer: Answer, cell: Cell) -> str:
    text, _, proof = answer.why(*cell)
    if proof is None:
        return f"Why {cell_name(*cell)}:\n{text}"
    preface = [text.removesuffix(proof.text).strip()] * (text != proof.text)
    steps = [f"{number}. {step.text}" for number, step in enumerate(proof.steps, 1)]
    return "\n".join([f"Why {cell_name(*cell)}:", *preface, *steps])
