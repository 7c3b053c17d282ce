"""The engine and the solver, as a program that imports them sees them."""

import re
from pathlib import Path

import pytest

from engine.deals import microsoft_deal
from engine.notation import format_moves, parse_moves
from engine.rules import is_won, replay
from engine.variants import FREECELL, Rules
from solver import solve
from solver.efforts import finish
from solver.plans import find_plans
from solver.reach import reach

ANY_SUIT = Rules("any-suit", "Any suit", ((0, 1, 2, 3),) * 4, "The {card} is not one lower.")


def test_a_new_variant_is_dealt_played_solved_and_verified():
    # Deal 11982 cannot be won in FreeCell.
    start = microsoft_deal(11982, 2, ANY_SUIT)
    assert start != start.with_rules(FREECELL)
    assert solve(start.with_rules(FREECELL)).verdict == "impossible"
    planned = find_plans(start)[0].end
    assert planned.rules == ANY_SUIT
    for position in (start, planned):
        text = format_moves(position, solve(position, effort="hint").moves)
        assert is_won(replay(position, parse_moves(position, text)))


@pytest.mark.slow
def test_a_loss_under_a_new_variant_is_proved():
    deals = [microsoft_deal(number, 0, ANY_SUIT) for number in range(1, 5)]
    lost = [deal for deal in deals if solve(deal).verdict == "impossible"]
    assert lost
    assert all(finish(reach(deal)).most_home < 52 for deal in lost)


def test_the_example_in_the_readme_prints_what_it_says(capsys):
    readme = (Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8")
    [example] = re.findall(r"```python\n(.*?)```", readme, re.DOTALL)
    exec(example)
    assert capsys.readouterr().out == example.rpartition("# ")[2]


def test_a_position_and_a_result_print_readably():
    position = microsoft_deal(1, 2)
    assert repr(position).startswith(
        "<Position freecell, home -- -- -- --, cells -- -- | JD KD 2S 4C 3S 6D 6S | 2D"
    )
    assert re.fullmatch(
        r"<Result solved in \d+ moves, [\d,]+ states>", repr(solve(microsoft_deal(1)))
    )
