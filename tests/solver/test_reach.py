"""What can follow from a lost position, against every line of the engine's own moves."""

from engine.cards import DECK
from engine.deals import microsoft_deal, numbered_deal
from engine.position import COLUMNS
from engine.rules import legal_moves, play, replay
from solver.efforts import finish
from solver.reach import reach
from tests.support.positions import careless, endgame, unordered


def by_brute_force(start, most_positions):
    """With no auto-play and no pruning. None if there are too many positions."""
    positions, seen, uncovered, moved = [start], {unordered(start)}, set(), set()
    for position in positions:
        home = set(filter(position.is_home, DECK))
        uncovered |= home.union(*(position.cards(pile)[-1:] for pile in position.piles))
        moved |= home
        for move in legal_moves(position):
            child = play(position, move)
            if move.source not in COLUMNS or unordered(child) != unordered(position):
                moved.update(position.cards(move.source)[-move.size :])
            if unordered(child) not in seen:
                seen.add(unordered(child))
                positions.append(child)
        if len(seen) > most_positions:
            return None
    homes = [position.home for position in positions]
    return max(map(sum, homes)), tuple(map(max, zip(*homes, strict=True))), uncovered, moved


def test_every_fact_equals_brute_force():
    starts = [careless(numbered_deal(seed, seed % 5), seed) for seed in range(1, 70)]
    compared = 0
    for position in [*starts, *map(endgame, range(30))]:
        found = finish(reach(position, max_states=150))
        assert sum(replay(position, found.best_try).home) == found.most_home
        if found.complete and (facts := by_brute_force(position, 400)):
            assert (found.most_home, found.top_ranks, found.uncovered, found.moved) == facts
            compared += 1
    assert compared >= 40


def test_a_budget_that_runs_out_claims_no_proof():
    slices = reach(microsoft_deal(11982), max_states=600)
    assert next(slices) == 256
    found = finish(slices)
    assert (found.complete, found.states) == (False, 600)
