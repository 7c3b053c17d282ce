"""A win must replay, and "impossible" must be a proof."""

from collections import Counter

import pytest

from engine.boards import parse_board
from engine.deals import microsoft_deal, numbered_deal
from engine.position import Move
from engine.rules import is_won, legal_moves, play, replay
from solver import solve, weights
from solver.efforts import heuristic, verdict_of
from solver.lines import moves_of
from solver.pieces import is_safe
from solver.tables import Space
from tests.support.boards import shared_text
from tests.support.positions import brute_force, endgame, mid_game, unordered


def space_of(position):
    return Space(position, heuristic(weights.FAST))


def count_reachable(space, settle):
    start = settle(space.start)
    waiting, seen = [start], {start[3]}
    while waiting:
        table = waiting.pop()
        for _, step in space.choices(table):
            child = settle(space.after(table, step))
            if child[3] not in seen:
                seen.add(child[3])
                waiting.append(child)
    return len(seen)


def test_deal_11982_has_its_known_number_of_positions():
    assert count_reachable(space_of(microsoft_deal(11982)), lambda table: table) == 83_239


def test_deal_11982_has_its_known_number_of_positions_with_safe_auto_play():
    space = space_of(microsoft_deal(11982))
    assert count_reachable(space, space.settled) == 61_643


def test_deal_11982_is_impossible_only_once_every_position_is_expanded():
    assert solve(microsoft_deal(11982)) == ("impossible", (), 61_643)


def test_a_card_that_looks_safe_stays_in_play_when_the_win_needs_it():
    position = parse_board(shared_text("unsafe-autoplay.board"))
    assert is_won(replay(position, solve(position).moves))
    assert solve(play(position, Move("1", "h"))).verdict == "impossible"


@pytest.mark.parametrize(
    ("heights", "safe"),
    [
        ((0, 0, 0, 1), True),
        ((0, 4, 4, 4), True),
        ((2, 3, 3, 4), True),
        ((1, 3, 3, 4), False),
        ((9, 2, 9, 4), False),
    ],
)
def test_when_the_next_spade_is_safe(heights, safe):
    assert is_safe(heights, 3) == safe


def test_verdicts_equal_brute_force_on_small_endgames():
    verdicts = Counter()
    for position in map(endgame, range(200)):
        if (verdict := brute_force(position, most_positions=600)) != "unknown":
            result = solve(position)
            assert result.verdict == verdict_of(position) == verdict, position
            assert is_won(replay(position, result.moves)) == (verdict == "solved")
            verdicts[verdict] += 1
    assert min(verdicts["solved"], verdicts["impossible"]) >= 15


def test_steps_reach_the_same_positions_as_the_engines_moves():
    for seed in range(1, 151):
        position = mid_game(numbered_deal(seed, 2 + seed % 3), seed) if seed % 2 else endgame(seed)
        space = space_of(position)
        reached = []
        for _, step in space.choices(space.start):
            child = replay(position, moves_of(position, [step]))
            assert space.after(space.start, step)[3] == space_of(child).start[3]
            reached.append(unordered(child))
        legal = {unordered(play(position, move)) for move in legal_moves(position)}
        assert Counter(reached) == Counter(legal - {unordered(position)})


@pytest.mark.parametrize("number", [333, 547, 2675])
def test_wins_that_compound_moves_alone_would_miss(number):
    position = microsoft_deal(number, cells=2)
    assert is_won(replay(position, solve(position).moves))
