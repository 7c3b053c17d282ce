"""What can follow from a lost position, against every line of the engine's own moves."""

import pytest

from engine.cards import DECK
from engine.deals import microsoft_deal, numbered_deal
from engine.rules import legal_moves, play, replay
from engine.variants import GAMES
from solver.efforts import finish
from solver.reach import reach
from tests.support.positions import careless, endgame, unordered


def by_brute_force(start, most_positions):
    """With no auto-play and no pruning. None if there are too many positions."""
    positions, seen, uncovered = [start], {unordered(start)}, set()
    for position in positions:
        home = set(filter(position.is_home, DECK))
        uncovered |= home.union(*(position.cards(pile)[-1:] for pile in position.piles))
        for move in legal_moves(position):
            child = play(position, move)
            if unordered(child) not in seen:
                seen.add(unordered(child))
                positions.append(child)
        if len(seen) > most_positions:
            return None
    homes = [position.home for position in positions]
    return max(map(sum, homes)), tuple(map(max, zip(*homes, strict=True))), uncovered


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_every_fact_equals_brute_force(rules):
    starts = [careless(numbered_deal(seed, seed % 5, rules), seed) for seed in range(1, 70)]
    compared = 0
    for position in [*starts, *(endgame(seed).with_rules(rules) for seed in range(30))]:
        found = finish(reach(position, max_states=150))
        assert sum(replay(position, found.best_try).home) == found.most_home
        if found.complete and (facts := by_brute_force(position, 400)):
            assert (found.most_home, found.top_ranks, found.uncovered) == facts
            compared += 1
    assert compared >= 40


def test_a_budget_that_runs_out_claims_no_proof():
    slices = reach(microsoft_deal(11982), max_states=600)
    assert next(slices) == 256
    found = finish(slices)
    assert (found.complete, found.states) == (False, 600)
