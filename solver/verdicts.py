"""Settle a position: the best-first search looks for a win while the sweep looks for a proof."""

from collections.abc import Generator

from engine.position import Position
from solver.keys import WON, Key, PackedStep
from solver.layouts import position_of
from solver.scored.best_first import STATES_PER_SLICE, BestFirst, Verdict
from solver.scored.frontier import Charges
from solver.scored.tables import KEY, Space
from solver.sweep import Place, Sweep

CHARGES = Charges(move=66, repeat=28, stay=3)

# The best-first search runs alone at first. The more cells, the rarer and larger a loss is.
_HEAD_STARTS = (128, 128, 256, 640, 1536)
# Then the sweep expands one state for each of its states. That share grows by two with every
# slice that the best-first search spends, up to this.
_MOST_SHARES = 28

Settled = tuple[Verdict, list[PackedStep], int]


def settle(position: Position, space: Space, max_states: int) -> Generator[int, None, Settled]:
    """A verdict, the steps of a win, and the number of different positions that were expanded."""
    best = BestFirst(space, CHARGES)
    while True:
        verdict = best.advance(min(STATES_PER_SLICE, max_states - len(best.expanded)))
        states = len(best.expanded)
        if verdict != "unknown" or states >= max_states:
            return verdict, best.steps, states
        yield states
        if states >= _HEAD_STARTS[space.cell_count]:
            return (yield from _Team(position, best).run(max_states))


class _Team:
    """The two searches, taking turns. Each is complete alone, so neither relies on the other."""

    def __init__(self, position: Position, best: BestFirst) -> None:
        self.best, self.sweep = best, Sweep(position)
        self.swept = 0
        # What only the best-first search has met, so that no position is counted twice.
        self.ahead = {table[KEY] for table, _, _ in best.expanded}
        self.adopted: list[Place] = []

    @property
    def states(self) -> int:
        return self.swept + len(self.ahead)

    def run(self, max_states: int) -> Generator[int, None, Settled]:
        best, sweep = self.best, self.sweep
        shares, owed = 1, STATES_PER_SLICE
        while (most := min(STATES_PER_SLICE, max_states - self.states)) > 0:
            if owed > 0:
                keys = sweep.advance(most)
                self.ahead.difference_update(keys)
                self.swept += len(keys)
                owed -= len(keys)
                if won := sweep.place_of(WON, (13, 13, 13, 13)):
                    return "solved", sweep.steps_to(won), self.states
                if sweep.is_over:
                    return "impossible", [], self.swept
            else:
                verdict = self._advance_best(most)
                if verdict == "solved":
                    return verdict, self._whole_line(best.steps), self.states
                if verdict == "impossible":
                    return verdict, [], len(best.expanded)
                shares = min(shares + 2, _MOST_SHARES)
                owed += most * shares
            yield self.states
        return "unknown", [], self.states

    def _advance_best(self, most: int) -> Verdict:
        best, sweep = self.best, self.sweep
        first = len(best.expanded)
        while sweep.finds and len(best.expanded) < first + most // 2:
            place, layout = sweep.finds.pop()
            if place.key not in best.seen:
                # A trail that starts with a negative step stands for the sweep's line to there.
                self.adopted.append(place)
                table = best.space.table_of(position_of(layout))
                best.adopt(table, (-len(self.adopted), None), len(place.path()))
        verdict = best.advance(first + most - len(best.expanded))
        for (_, _, home, key), _, _ in best.expanded[first:]:
            if not sweep.place_of(key, home.heights):
                self.ahead.add(key)
        return verdict

    def _whole_line(self, steps: list[PackedStep]) -> list[PackedStep]:
        """Join the sweep's part of a win to the rest, without the loop if that doubles back."""
        if steps[0] >= 0:
            return steps
        space = self.best.space
        table = space.settled(space.start)
        line: dict[Key, PackedStep] = {}
        for step in self.sweep.steps_to(self.adopted[-steps[0] - 1]) + steps[1:]:
            while table[KEY] in line:
                line.popitem()
            line[table[KEY]] = step
            table = space.settled(space.after(table, step))
        return list(line.values())
