"""Shorten a win with a beam search. A beam proves nothing, so it always starts from a win."""

from collections.abc import Generator
from heapq import heapify, heappop, heappush

from engine.cards import Card
from solver.keys import AT_HOME, PLACE_BITS, PLACE_MASK, STEP_BITS, STEP_MASK, Key, PackedStep
from solver.lines import LinkedSteps, cost, steps_of
from solver.scored.best_first import STATES_PER_SLICE
from solver.scored.nodes import KEY, NO_CARD, Node, SearchSpace

# An entry is one integer: a choice, and the number of the node that offers it.
_PARENTS = 2**24
# Lower than any score, so that the best line so far never drops out of the beam.
_FIRST = -(2**20) << STEP_BITS


class Beam:
    """One pass. Each layer holds the best `width` nodes that cost the same number of moves."""

    def __init__(self, space: SearchSpace, steps: list[PackedStep], width: int) -> None:
        self.space = space
        self.width = width
        self.start = space.after_safe_moves(space.start)
        self.expanded: list[tuple[Node, LinkedSteps]] = []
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
        depth = 0
        while depth < self.cost:
            heapify(self.layer)
            full = min(states + self.width, max_states)
            while self.layer and states < full:
                if self.visit(heappop(self.layer), depth):
                    states += 1
                    if not states % STATES_PER_SLICE:
                        yield states
            self.layer, self.next_layer = self.next_layer, []
            depth += 1
        return states

    def take(self, entry: int) -> tuple[Node, PackedStep, LinkedSteps]:
        """The node that an entry stands for, its step, and the path before that."""
        choice, number = divmod(entry, _PARENTS)
        step = choice & STEP_MASK
        parent, path = self.expanded[number]
        return self.space.after(parent, step), step, path

    def visit(self, entry: int, depth: int) -> bool:
        """Expand an entry's node if it is new, and say whether it was."""
        moved, step, path = self.take(entry)
        if moved[KEY] in self.seen:
            return False
        node = self.space.after_safe_moves(moved)
        if node[KEY] in self.seen:
            return False
        self._expand(node, (step, path), step >> PLACE_BITS if node is moved else NO_CARD, depth)
        return True

    def _expand(self, node: Node, path: LinkedSteps, just_moved: Card, depth: int) -> None:
        parent = len(self.expanded)
        self.expanded.append((node, path))
        self.seen.add(node[KEY])
        choices = self.space.choices(node, just_moved)
        if node[KEY] in self.remaining:
            index, to_go = self.remaining[node[KEY]]
            choices += [_FIRST + step for step in self.steps[index : index + 1]]
            if depth + to_go < self.cost:
                self._follow(steps_of(path) + self.steps[index:])
        for choice in choices:
            if choice & PLACE_MASK == AT_HOME:
                heappush(self.layer, choice * _PARENTS + parent)
            else:
                self.next_layer.append(choice * _PARENTS + parent)

    def _follow(self, steps: list[PackedStep]) -> None:
        """Take a line as the one to beat. Each of its nodes notes its index and moves to go."""
        self.steps, self.cost = steps, cost(steps)
        self.remaining: dict[Key, tuple[int, int]] = {}
        node, to_go = self.start, self.cost
        for index, step in enumerate(steps):
            self.remaining[node[KEY]] = index, to_go
            node = self.space.after_safe_moves(self.space.after(node, step))
            to_go -= step & PLACE_MASK != AT_HOME
        self.remaining[node[KEY]] = len(steps), 0
