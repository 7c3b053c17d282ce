"""Decides whether a position can be won, with two searches that take turns.

The best-first search looks for a win, while the exhaustive search looks for a proof of the loss.
"""

from collections.abc import Generator

from engine.position import Position
from solver.exhaustive import ExhaustiveSearch, Visited
from solver.keys import Key, PackedStep
from solver.layouts import position_of
from solver.scored.best_first import STATES_PER_SLICE, BestFirst, Verdict
from solver.scored.frontier import Penalties
from solver.scored.nodes import KEY, SearchSpace

PENALTIES = Penalties(move=66, repeat=28, stay=3)

# The best-first search runs alone at first. The more cells, the rarer and larger a loss is.
_HEAD_STARTS = (128, 128, 256, 640, 1536)
# Then the exhaustive search expands one state for each of its states. That share grows by two
# with every turn of the best-first search, up to this.
_MOST_SHARES = 28
# The exhaustive search goes on alone while it has met fewer than this many positions for each one
# expanded. So few new ones mean that it is nearing the end of a proof.
_NEAR_THE_END = 1.7

Outcome = tuple[Verdict, list[PackedStep], int]


def find_verdict(
    position: Position, space: SearchSpace, max_states: int
) -> Generator[int, None, Outcome]:
    """A verdict, the steps of a win, and the number of different positions that were expanded."""
    best = BestFirst(space, PENALTIES)
    while True:
        verdict = best.advance(min(STATES_PER_SLICE, max_states - len(best.expanded)))
        states = len(best.expanded)
        if verdict != "unknown" or states >= max_states:
            return verdict, best.steps, states
        yield states
        if states >= _HEAD_STARTS[space.cell_count]:
            return (yield from _BothSearches(position, best).run(max_states))


class _BothSearches:
    """The two searches, taking turns. Each is complete alone, so neither relies on the other."""

    def __init__(self, position: Position, best: BestFirst) -> None:
        self.best, self.exhaustive = best, ExhaustiveSearch(position)
        # What only the best-first search has met, so that no position is counted twice.
        self.only_best_first = {node[KEY] for node, _, _ in best.expanded}
        self.adopted: list[Visited] = []

    @property
    def states(self) -> int:
        return self.exhaustive.expanded + len(self.only_best_first)

    def run(self, max_states: int) -> Generator[int, None, Outcome]:
        best, exhaustive = self.best, self.exhaustive
        shares, due = 1, STATES_PER_SLICE
        while (most := min(STATES_PER_SLICE, max_states - self.states)) > 0:
            if due <= 0 and exhaustive.met < exhaustive.expanded * _NEAR_THE_END:
                due = STATES_PER_SLICE
            if due > 0:
                keys = exhaustive.advance(most)
                self.only_best_first.difference_update(keys)
                due -= len(keys)
                if won := exhaustive.win:
                    return "solved", exhaustive.steps_to(won), self.states
                if exhaustive.is_over:
                    return "impossible", [], self.exhaustive.expanded
            else:
                verdict = self._advance_best(most)
                if verdict == "solved":
                    return verdict, self._whole_line(best.steps), self.states
                if verdict == "impossible":
                    return verdict, [], len(best.expanded)
                shares = min(shares + 2, _MOST_SHARES)
                due += most * shares
            yield self.states
        return "unknown", [], self.states

    def _advance_best(self, most: int) -> Verdict:
        best, exhaustive = self.best, self.exhaustive
        first = len(best.expanded)
        while exhaustive.roomiest and len(best.expanded) < first + most // 2:
            place, layout = exhaustive.roomiest.pop()
            if place.key not in best.seen:
                # A negative first step stands for the exhaustive search's line to there.
                self.adopted.append(place)
                node = best.space.node_of(position_of(layout, best.space.heuristic.rules))
                best.adopt(node, (-len(self.adopted), None), len(place.path()))
        verdict = best.advance(first + most - len(best.expanded))
        for (_, _, home, key), _, _ in best.expanded[first:]:
            if not exhaustive.has_met(key, home.heights):
                self.only_best_first.add(key)
        return verdict

    def _whole_line(self, steps: list[PackedStep]) -> list[PackedStep]:
        """Join the two searches' parts of a win, cutting out any loop that this makes."""
        if steps[0] >= 0:
            return steps
        space = self.best.space
        node = space.after_safe_moves(space.start)
        line: dict[Key, PackedStep] = {}
        for step in self.exhaustive.steps_to(self.adopted[-steps[0] - 1]) + steps[1:]:
            while node[KEY] in line:
                line.popitem()
            line[node[KEY]] = step
            node = space.after_safe_moves(space.after(node, step))
        return list(line.values())
