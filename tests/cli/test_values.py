import pytest

from minescope.cli import values

GIVEN = ["2", "0", "-1", "02", "+2", "2.0", "0.2", ".2", "2e-1", "1_0", " 2", "two", "", "9" * 30]


@pytest.mark.parametrize("given", GIVEN)
@pytest.mark.parametrize("option", ["--mines", "--left", "--reading", "--density", "--why"])
def test_a_value_means_what_typer_takes_it_to(solve, monkeypatch, option, given):
    def never_plain(*_):
        raise ValueError

    quick = solve("121\n???\n", f"{option}={given}", "--json")
    monkeypatch.setattr(values, "_plain", never_plain)
    assert solve("121\n???\n", f"{option}={given}", "--json") == quick
