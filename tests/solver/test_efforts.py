"""What callers rely on: wins, budgets, slices, lengths and the same answer every time."""

import os
import subprocess
import sys
from itertools import pairwise
from pathlib import Path
from statistics import mean
from typing import get_args

import pytest

from engine.cards import DECK
from engine.deals import microsoft_deal, numbered_deal
from engine.position import HOME, Position
from engine.rules import is_won, play, replay, safe_moves
from solver import Effort, search, solve
from solver.efforts import heuristic
from solver.scored.best_first import STATES_PER_SLICE, BestFirst
from solver.scored.nodes import SearchSpace
from solver.verdicts import PENALTIES
from tests.support.positions import mid_games, unordered

EFFORTS = get_args(Effort)


@pytest.mark.parametrize("effort", EFFORTS)
def test_a_won_position_needs_no_moves(effort):
    won = Position(((),) * 8, (None,) * 4, (13,) * 4)
    assert solve(won, effort=effort) == ("solved", (), 0)


@pytest.mark.parametrize("effort", EFFORTS)
def test_a_whole_deck_in_one_column_goes_home(effort):
    position = Position((tuple(reversed(DECK)),) + ((),) * 7, ())
    assert [move.target for move in solve(position, effort=effort).moves] == [HOME] * 52


def test_a_whole_deck_in_the_worst_order_can_be_searched():
    position = Position((tuple(DECK),) + ((),) * 7, (None,) * 4)
    result = solve(position, max_states=500)
    assert 0 < result.states <= 500
    assert is_won(replay(position, result.moves)) == (result.verdict == "solved")


@pytest.mark.parametrize("effort", EFFORTS)
def test_every_effort_proves_a_loss(effort):
    result = solve(microsoft_deal(1, cells=1), effort=effort)
    assert result == solve(microsoft_deal(1, cells=1))
    assert (result.verdict, result.moves) == ("impossible", ())


@pytest.mark.parametrize("budget", [0, 1, 64, 1000, 2345])
def test_a_spent_budget_is_unknown(budget):
    assert solve(microsoft_deal(11982), max_states=budget) == ("unknown", (), budget)


@pytest.mark.parametrize("spare", [0, 1, 2, 500])
def test_shortening_keeps_the_win_whatever_budget_is_left(spare):
    position = numbered_deal(1)
    fast = solve(position)
    short = solve(position, effort="short", max_states=fast.states + spare)
    assert short.states == fast.states + spare
    assert len(short.moves) <= len(fast.moves)
    assert is_won(replay(position, short.moves))


def test_slices_are_small_and_end_in_the_same_result():
    position = numbered_deal(2)
    slices, counts = search(position, effort="hint"), [0]
    try:
        while True:
            counts.append(next(slices))
    except StopIteration as finished:
        result = finished.value
    assert result == solve(position, effort="hint")
    sizes = [after - before for before, after in pairwise([*counts, result.states])]
    assert min(sizes[:-1]) > 0
    assert max(sizes) <= 2 * STATES_PER_SLICE


def test_a_long_proof_keeps_its_slices_small():
    counts = [0, *search(numbered_deal(12, cells=2))]
    assert counts[-1] > 4000
    assert all(0 <= after - before <= STATES_PER_SLICE for before, after in pairwise(counts))


def test_the_exhaustive_search_leads_to_a_win_that_the_best_first_search_is_slow_to_find():
    position = numbered_deal(152, cells=2)
    result = solve(position, max_states=5000)
    assert is_won(replay(position, result.moves))
    alone = BestFirst(SearchSpace(position, heuristic(position.rules, "FAST")), PENALTIES)
    assert alone.advance(result.states) == "unknown"


def test_searches_do_not_disturb_each_other():
    alone = solve(numbered_deal(3), effort="hint")
    unfinished = search(numbered_deal(3, cells=3), effort="short")
    next(unfinished)
    assert solve(numbered_deal(3), effort="hint") == alone
    unfinished.close()
    assert solve(numbered_deal(3), effort="hint") == alone


@pytest.mark.slow
def test_hint_lines_win_without_circling_or_leaving_a_safe_card_out():
    wins = 0
    for position in mid_games()[:36]:
        hint = solve(position, effort="hint", max_states=1500)
        fast = solve(position, max_states=1500)
        assert hint.verdict == fast.verdict
        assert len(hint.moves) <= len(fast.moves)
        visited = {unordered(position)}
        for move in hint.moves:
            assert move.target == HOME or not safe_moves(position)
            position = play(position, move)
            visited.add(unordered(position))
        assert len(visited) == len(hint.moves) + 1
        assert is_won(position) == (hint.verdict == "solved")
        wins += is_won(position)
    assert wins >= 20


def test_fast_wins_are_short_and_found_soon():
    results = [solve(microsoft_deal(number)) for number in range(1, 121)]
    assert {result.verdict for result in results} == {"solved"}
    assert mean(len(result.moves) for result in results) <= 92
    assert mean(result.states for result in results) <= 200


def test_more_effort_brings_a_hard_deal_nearer_to_its_best_known_87_moves():
    position = microsoft_deal(617)
    lines = [solve(position, effort=effort).moves for effort in ("fast", "hint", "short")]
    assert all(is_won(replay(position, line)) for line in lines)
    fast, hint, short = map(len, lines)
    assert fast > hint > short
    assert short <= 87 + 5


def test_results_do_not_depend_on_the_process():
    program = (
        "from engine.deals import numbered_deal; from solver import solve;"
        "print(solve(numbered_deal(7, 3), effort='hint'))"
    )
    for seed in ("1", "2"):
        printed = subprocess.check_output(
            [sys.executable, "-c", program],
            env=os.environ | {"PYTHONHASHSEED": seed},
            cwd=Path(__file__).parents[2],
            text=True,
        )
        assert printed.strip() == str(solve(numbered_deal(7, 3), effort="hint"))
