import pytest

from minescope import Position, UnreadableBoard, evaluate, player

# Too many layouts for the normal search.
LARGE_ENDGAME = Position.parse(
    """
    0 0 2 F 3 ? 1 0
    0 0 2 F 4 ? 2 1
    2 2 3 3 F 2 ? ?
    F F 2 F 3 ? ? ?
    2 3 3 3 ? ? ? ?
    2 3 F 3 ? ? ? ?
    F F 4 ? ? ? ? ?
    ? ? ? ? ? ? ? ?""",
    mines=17,
)


@pytest.mark.parametrize("name", ["best", "efficient"])
def test_high_effort_plays_a_larger_endgame_perfectly(name):
    (normal,) = player(name).moves(LARGE_ENDGAME)
    (high,) = player(name, effort="high").moves(LARGE_ENDGAME)
    assert "perfect play" in high.reason
    assert "perfect play" not in normal.reason
    evaluation = evaluate(LARGE_ENDGAME, effort="high")
    assert evaluation.of(high.row, high.col).win_chance == evaluation.win_chance
    assert evaluation.of(normal.row, normal.col).win_chance < evaluation.win_chance


def test_an_unknown_effort_is_refused():
    with pytest.raises(UnreadableBoard, match="'normal' or 'high'"):
        player(effort="most")
