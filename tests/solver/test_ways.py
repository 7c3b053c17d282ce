"""Shortest ways to a goal, against every line of the engine's own moves."""

from collections import Counter
from functools import cache

import pytest

from app.play.deals.position_code import parse_board_code
from engine.cards import card_of, parse_card
from engine.deals import microsoft_deal, numbered_deal
from engine.goals import Goal
from engine.position import HOME
from engine.rules import legal_moves, play, replay
from engine.variants import GAMES
from solver.efforts import finish
from solver.ways import shortest_way
from tests.support.positions import careless, endgame

LONGEST = 3


def by_brute_force(start, goal):
    """The least length and its first moves, with no auto-play and no pruning."""

    def right_moves(position, length):
        for move in legal_moves(position):
            left = length - (move.target != HOME)
            if left >= 0 and is_within(play(position, move), left):
                yield move

    @cache
    def is_within(position, length):
        return goal.is_met(start, position) or any(right_moves(position, length))

    for length in range(LONGEST + 1):
        if is_within(start, length):
            return length, set(right_moves(start, length))
    return None


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
@pytest.mark.slow
def test_lengths_and_first_moves_equal_brute_force(rules):
    starts = [careless(numbered_deal(seed, 2 + seed % 2), seed, seed % 7) for seed in range(1, 30)]
    found = Counter()
    for index, position in enumerate([*starts, *map(endgame, range(25))]):
        position, suit = position.with_rules(rules), index % 4
        home = Goal("home", card_of(min(13, position.home[suit] + 1 + index % 2), suit))
        for goal in (Goal("column"), Goal("cells"), home):
            if goal.is_met(position, position):
                continue
            way = finish(shortest_way(position, goal, max_length=LONGEST))
            if way.states > 40:
                continue
            answer = (way.length, way.first_moves) if way.verdict == "found" else None
            assert answer == by_brute_force(position, goal), (position, goal)
            for line in way.lines:
                assert goal.is_met(position, replay(position, line))
                assert not goal.is_met(position, replay(position, line[:-1]))
                assert sum(move.target != HOME for move in line) == way.length
            found[goal.kind if answer else way.verdict] += 1
    assert len(found) == 5, found
    assert min(found.values()) >= 4, found


def test_the_cells_allowed_are_those_in_use_where_the_goal_was_set():
    deal, goal = microsoft_deal(8), Goal("column")
    way = finish(shortest_way(deal, goal))
    later = replay(deal, way.moves[:6])
    assert later.cells[0] is not None
    assert finish(shortest_way(later, goal, start=deal)).length == way.length - 2


def test_a_budget_that_runs_out_says_how_far_it_proved():
    way = finish(shortest_way(microsoft_deal(11982), Goal("home", 51), max_states=500))
    assert (way.verdict, way.moves) == ("unknown", ())
    assert 1 <= way.length < 5


def test_a_way_is_found_from_a_start_that_still_has_safe_cards_in_play():
    start = parse_board_code("8888.KDKHKSQS.9H.THQD.9CQHJS.9DKC.9STC.QCTS.JCTD.JDJH")
    for position in (start, *(play(start, move) for move in legal_moves(start))):
        way = finish(shortest_way(position, Goal("home", parse_card("TH"))))
        assert replay(position, way.moves).is_home(parse_card("TH")) == (way.verdict == "found")
