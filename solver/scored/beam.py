"""Shorten a win with a beam search. A beam proves nothing, so it always starts from a win."""

from collections.abc import Generator
from heapq import heapify, heappop, heappush

from engine.cards import Card
from solver.keys import AT_HOME, PLACE_BITS, PLACE_MASK, STEP_BITS, STEP_MASK, Key, PackedStep
from solver.lines import Trail, cost, steps_of
from solver.scored.best_first import STATES_PER_SLICE
from solver.scored.tables import KEY, NO_CARD, Space, Table

# An entry is one integer: a choice, and the number of the table that offers it.
_PARENTS = 2**24
# Lower than any score, so that the best line so far never drops out of the beam.
_FIRST = -(2**20) << STEP_BITS


class Beam:
    """One pass. Each layer holds the best `width` tables that cost the same number of moves."""

    def __init__(self, space: Space, steps: list[PackedStep], width: int) -> None:
        self.space = space
        self.width = width
        self.start = space.settled(space.start)
        self.expanded: list[tuple[Table, Trail]] = []
        self.seen: set[Key] = set()
        self.layer: list[int] = []
        self.next_layer: list[int] = []
        self._follow(steps)

    def run(self, states: int, max_states: int) -> Generator[int, None, int]:
        """Improve `steps`, counting on from `states`. Returns the new count."""
        if not self.cost or states >= max_states:
            return states
        self._expand(self.start, None, NO_CARD, 0)
        states += 1
        spent = 0
        while spent < self.cost:
            heapify(self.layer)
            full = min(states + self.width, max_states)
            while self.layer and states < full:
                if self.visit(heappop(self.layer), spent):
                    states += 1
                    if not states % STATES_PER_SLICE:
                        yield states
            self.layer, self.next_layer = self.next_layer, []
            spent += 1
        return states

    def take(self, entry: int) -> tuple[Table, PackedStep, Trail]:
        """The table that an entry stands for, its step, and the trail before that."""
        choice, number = divmod(entry, _PARENTS)
        step = choice & STEP_MASK
        parent, trail = self.expanded[number]
        return self.space.after(parent, step), step, trail

    def visit(self, entry: int, spent: int) -> bool:
        """Expand an entry's table if it is new, and say whether it was."""
        moved, step, trail = self.take(entry)
        if moved[KEY] in self.seen:
            return False
        table = self.space.settled(moved)
        if table[KEY] in self.seen:
            return False
        self._expand(table, (step, trail), step >> PLACE_BITS if table is moved else NO_CARD, spent)
        return True

    def _expand(self, table: Table, trail: Trail, resting: Card, spent: int) -> None:
        parent = len(self.expanded)
        self.expanded.append((table, trail))
        self.seen.add(table[KEY])
        choices = self.space.choices(table, resting)
        if table[KEY] in self.remaining:
            index, to_go = self.remaining[table[KEY]]
            choices += [_FIRST + step for step in self.steps[index : index + 1]]
            if spent + to_go < self.cost:
                self._follow(steps_of(trail) + self.steps[index:])
        for choice in choices:
            if choice & PLACE_MASK == AT_HOME:
                heappush(self.layer, choice * _PARENTS + parent)
            else:
                self.next_layer.append(choice * _PARENTS + parent)

    def _follow(self, steps: list[PackedStep]) -> None:
        """Take a line as the one to beat. Each of its tables notes its index and moves to go."""
        self.steps, self.cost = steps, cost(steps)
        self.remaining: dict[Key, tuple[int, int]] = {}
        table, to_go = self.start, self.cost
        for index, step in enumerate(steps):
            self.remaining[table[KEY]] = index, to_go
            table = self.space.settled(self.space.after(table, step))
            to_go -= step & PLACE_MASK != AT_HOME
        self.remaining[table[KEY]] = len(steps), 0
