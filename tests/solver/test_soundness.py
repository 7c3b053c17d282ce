"""A win must replay, and "impossible" must be a proof."""

from collections import Counter

import pytest

from engine.boards import parse_board
from engine.cards import card_of
from engine.deals import microsoft_deal, numbered_deal
from engine.position import Move
from engine.rules import is_won, legal_moves, play, replay
from engine.variants import BAKERS, FREECELL, GAMES
from solver import solve
from solver.efforts import heuristic, verdict_of
from solver.exhaustive import ExhaustiveSearch
from solver.keys import STEP_MASK
from solver.layouts import Layouts, position_of
from solver.lines import moves_of
from solver.safety import is_safe
from solver.scored.best_first import BestFirst
from solver.scored.nodes import SearchSpace
from solver.verdicts import PENALTIES
from tests.support.positions import brute_force, endgame, mid_games, unordered

# Both black 4s are home, so the 6 of hearts looks safe. But the 2 of diamonds is freed only if the
# 5 of spades lies on that 6, and takes the 4 of diamonds.
LOOKS_SAFE = """
Foundations: H-5 C-4 D-A S-4
Freecells:
: KS KH 6H
: 7H 6C 6S 6D 5C 5D 3D 2D 4D 5S
: KD QD QC 9H 8S
: JH JS TH 7S
: QS QH 8D 8H
: JC 9S TD 7D
: JD 9C TS 7C
: KC TC 9D 8C
# 0 cells
"""


def space_of(position):
    return SearchSpace(position, heuristic(position.rules, "FAST"))


def never_safe(rules, heights, card):
    return False


def test_deal_11982_has_its_known_number_of_positions():
    layouts = Layouts(microsoft_deal(11982), never_safe)
    waiting, seen = [(layouts.start_key, layouts.start)], {layouts.start_key}
    while waiting:
        for key, layout, _ in layouts.children(*waiting.pop(), seen):
            seen.add(key)
            waiting.append((key, layout))
    assert len(seen) == 83_239


@pytest.mark.parametrize(
    "deal", [(346, 2), (12, 1), (92, 1), (8, 0), (1, 2, BAKERS), (3, 3, BAKERS)], ids=lambda d: d[0]
)
def test_each_search_alone_expands_the_same_positions(deal):
    position = numbered_deal(*deal)
    best, exhaustive, swept = (
        BestFirst(space_of(position), PENALTIES),
        ExhaustiveSearch(position),
        [],
    )
    assert best.advance(10_000) == "impossible"
    while not exhaustive.is_over:
        swept += exhaustive.advance(64)
    assert sorted(swept) == sorted(best.seen)
    assert solve(position) == ("impossible", (), len(swept))


def test_deal_11982_is_impossible_only_once_every_position_is_expanded():
    assert solve(microsoft_deal(11982)) == ("impossible", (), 61_643)


def test_a_card_that_looks_safe_stays_in_play_when_the_win_needs_it():
    position = parse_board(LOOKS_SAFE)
    assert is_won(replay(position, solve(position).moves))
    hasty = play(position, Move("1", "h"))
    assert solve(hasty).verdict == brute_force(hasty, most_positions=100) == "impossible"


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
    assert is_safe(FREECELL, heights, card_of(heights[3] + 1, 3)) == safe


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_small_endgames_are_won_or_else_lost_by_brute_force_too(rules):
    verdicts = Counter()
    for position in (endgame(seed).with_rules(rules) for seed in range(140)):
        result = solve(position, max_states=250)
        assert result.verdict == verdict_of(position, 250)
        assert is_won(replay(position, result.moves)) == (result.verdict == "solved")
        if result.verdict == "solved":
            verdicts["solved"] += 1
        elif result.verdict == "impossible":
            verdicts[verdict := brute_force(position, most_positions=400)] += 1
            assert verdict != "solved", position
    assert min(verdicts["solved"], verdicts["impossible"]) >= 12


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
@pytest.mark.slow
def test_both_searches_reach_the_same_positions_as_the_engines_moves(rules):
    for position in [*mid_games(rules), *(endgame(seed).with_rules(rules) for seed in range(75))]:
        legal = {unordered(play(position, move)) for move in legal_moves(position)}
        legal = Counter(legal - {unordered(position)})
        space, reached = space_of(position), []
        for choice in space.choices(space.start):
            step = choice & STEP_MASK
            child = replay(position, moves_of(position, [step]))
            assert space.after(space.start, step)[3] == space.node_of(child)[3]
            reached.append(unordered(child))
        assert Counter(reached) == legal
        layouts = Layouts(position, never_safe)
        children = layouts.children(layouts.start_key, layouts.start, ())
        assert (
            Counter(unordered(position_of(child, position.rules)) for _, child, _ in children)
            == legal
        )
        assert all(
            layouts.read(position_of(child, position.rules))[0] == key for key, child, _ in children
        )


@pytest.mark.parametrize("number", [333, 547, 2675])
def test_wins_that_compound_moves_alone_would_miss(number):
    position = microsoft_deal(number, cells=2)
    assert is_won(replay(position, solve(position).moves))
