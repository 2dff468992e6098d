"""The result of `bench --regret`, as text and as JSON."""

from typing import Final

from minescope.bench.regret import Kind, Regret, Slip, Tally, judge_at
from minescope.bench.score import mean_cost
from minescope.board.layout import Start
from minescope.board.question import Question
from minescope.board.words import cell_name, counted
from minescope.formats.share import share_link

_NAMES: Final[dict[Kind, str]] = {
    "needless_guess": "Guesses while a cell was proven safe",
    "proven_mine": "Proven mines opened",
    "early_guess": "Poor guesses, early",
    "late_guess": "Poor guesses, late",
    "wrong_flag": "Wrong flags",
    "first_click": "Poor first clicks",
}


def regret_fields(regret: Regret, games: int, start: Start) -> dict[str, object]:
    kinds = [
        {
            "kind": kind,
            **_tally_fields(regret.kinds[kind], games),
            "worst": [_slip_fields(slip, start) for slip in regret.kinds[kind].worst],
        }
        for kind in _costliest_first(regret)
    ]
    return {**_tally_fields(regret.total, games), "kinds": kinds}


def regret_text(name: str, regret: Regret, games: int, start: Start) -> str:
    kinds = _costliest_first(regret)
    lines = [
        f"Where {name} lost its chance of winning, in estimated points of win rate:\n",
        f"{'':36}{'Moves':>9}{'Points':>8}  95% interval",
        *(_row(_NAMES[kind], regret.kinds[kind], games) for kind in kinds),
        _row("In all", regret.total, games),
    ]
    if unpriced := regret.total.unpriced:
        lines.append(
            f"\nThe points leave out {counted(unpriced, 'move')} in positions where the chance of "
            "winning has no trustworthy figure."
        )
    for kind in kinds:
        if worst := regret.kinds[kind].worst:
            lines.append(f"\n{_NAMES[kind]}, the worst:")
            lines += [_slip_text(slip, start) for slip in worst]
    if regret.total.moves:
        lines.append("\nTo see one in the page, paste its #analyse link there.")
    return "\n".join(lines)


def _costliest_first(regret: Regret) -> list[Kind]:
    return sorted(_NAMES, key=lambda kind: -regret.kinds[kind].costs)


def _tally_fields(tally: Tally, games: int) -> dict[str, object]:
    cost, low, high = mean_cost(tally, games)
    return {"cost": cost, "interval": [low, high], "moves": tally.moves, "unpriced": tally.unpriced}


def _row(title: str, tally: Tally, games: int) -> str:
    if tally.moves == tally.unpriced:
        return f"{title:36}{tally.moves:9,}"
    cost, low, high = (100 * share for share in mean_cost(tally, games))
    return f"{title:36}{tally.moves:9,}{cost:8.2f}  {low:.2f} to {high:.2f}"


def _slip_fields(slip: Slip, start: Start) -> dict[str, object]:
    action, row, col = slip.move
    return {
        "seed": slip.seed,
        "position": str(slip.position),
        "link": share_link(Question(slip.position)),
        "action": action,
        "row": row,
        "col": col,
        "cost": slip.cost,
        "text": _why(slip, start),
    }


def _slip_text(slip: Slip, start: Start) -> str:
    action, row, col = slip.move
    return (
        f"  Seed {slip.seed}, {action} {cell_name(row, col)}. {_why(slip, start)}\n"
        f"    minescope solve '{share_link(Question(slip.position))}'"
    )


def _why(slip: Slip, start: Start) -> str:
    """Worded only now, for the few that are shown, since a proof costs more than a verdict."""
    if slip.kind == "wrong_flag":
        return "That cell was safe. A bot cannot lift a flag, so the game could not be won."
    judge = judge_at(slip.position, start)
    if slip.kind == "first_click":
        advice = judge.worth.advice
        better = f" The best player begins at {cell_name(*advice.cell)}." if advice else ""
        return f"Every first click is safe, but another wins more games.{better}"
    return judge.judgement(list(slip.cells)).text
