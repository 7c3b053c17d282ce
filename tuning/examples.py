"""Training examples: a step of a win on one of our own deals, beside steps it competed with."""

import math
import random
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from engine.deals import numbered_deal
from engine.variants import BAKERS, FREECELL
from solver.efforts import finish
from solver.keys import AT_HOME, PLACE_MASK, STEP_MASK, PackedStep
from solver.scored.beam import Beam
from solver.scored.best_first import BestFirst
from solver.scored.frontier import Penalties
from solver.scored.nodes import Node, SearchSpace
from solver.scored.piles import Heuristic
from tuning.counting import FeatureCounter
from tuning.ranking import SCALE, Example

RIVALS = 16


class Training(NamedTuple):
    """How one game's examples are made. Deals take the numbers of cells in turn."""

    short_cells: tuple[int, ...]
    fast_cells: tuple[int, ...]
    max_states: int
    penalties: Penalties


TRAINING = {
    FREECELL: Training((4, 4, 4, 3), (4, 3), 2000, Penalties(move=40, repeat=15, stay=5)),
    # Few deals can be won with three cells, and those are too easy to learn from.
    BAKERS: Training((4,), (4,), 3000, Penalties(move=66, repeat=28, stay=3)),
}


# The fast search learns from one step in four, and from one wasted state in eight.
STEP_SHARE = 1 / 4
WASTE_SHARE = 1 / 8
MOST_WASTE = 400
# What a move is worth while fitting. The search adds more, which shortens its wins.
MOVE_WORTH = 25


class RecordingBeam(Beam):
    """A beam that remembers, for each layer, the steps that it took and those left waiting."""

    def __init__(self, space: SearchSpace, steps: list[PackedStep], width: int) -> None:
        super().__init__(space, steps, width)
        self.kept: dict[int, list[int]] = {}
        self.dropped: dict[int, list[int]] = {}

    def visit(self, entry: int, depth: int) -> bool:
        self.dropped[depth] = self.layer
        is_new = super().visit(entry, depth)
        if is_new:
            self.kept.setdefault(depth, []).append(entry)
        return is_new


def short_examples(deal: int, heuristic: Heuristic, width: int) -> Iterator[Example]:
    """Each step of a beam's win, against others of its layer: half kept, half dropped."""
    training = TRAINING[heuristic.rules]
    cells = training.short_cells[deal % len(training.short_cells)]
    space = SearchSpace(numbered_deal(deal, cells, heuristic.rules), heuristic)
    fast = BestFirst(space, training.penalties)
    if fast.advance(training.max_states) != "solved":
        return
    beam = RecordingBeam(space, fast.steps, width)
    finish(beam.run(0, 10**6))
    count, chance = FeatureCounter(space).of_node, random.Random(deal)
    node, depth = space.after_safe_moves(space.start), 0
    for step in beam.steps:
        moved = space.after(node, step)
        node = space.after_safe_moves(moved)
        depth += step & PLACE_MASK != AT_HOME
        if kept := beam.kept.get(depth):
            groups, share = (kept, beam.dropped[depth] or kept), RIVALS // 2
            entries = [entry for group in groups for entry in chance.choices(group, k=share)]
            rivals = np.stack([count(beam.take(entry)[0]) for entry in entries])
            stands_for = np.log([len(group) / share for group in groups]).repeat(share)
            yield Example(rivals - count(moved), stands_for.astype(np.float32))


class Trace:
    """A finished fast search, whose nodes are known by the order of their expansion."""

    def __init__(self, search: BestFirst, chance: random.Random) -> None:
        self.space, self.expanded, self.chance = search.space, search.expanded, chance
        self.count = FeatureCounter(search.space).of_node
        numbers = {id(path): number for number, (_, path, _) in enumerate(self.expanded)}
        self.links = [(numbers[id(t[1])], t[0]) if t else (0, 0) for _, t, _ in self.expanded]
        self.line = [len(self.expanded) - 1]
        while self.line[0]:
            self.line.insert(0, self.links[self.line[0]][0])

    def child(self, number: int, step: PackedStep) -> tuple[Node, int]:
        """The node after a step, as it was scored, and its distance from the start."""
        node, _, depth = self.expanded[number]
        return self.space.after(node, step), depth + (step & PLACE_MASK != AT_HOME)

    def any_child(self, number: int) -> tuple[Node, int]:
        choice = self.chance.choice(self.space.choices(self.expanded[number][0]))
        return self.child(number, choice & STEP_MASK)

    def example(self, winner: int, rivals: list[tuple[Node, int]], weight: float) -> Example:
        node, depth = self.child(*self.links[winner])
        return Example(
            np.stack([self.count(rival) for rival, _ in rivals]) - self.count(node),
            np.array(
                [math.log(weight) + (depth - other) * MOVE_WORTH / SCALE for _, other in rivals],
                np.float32,
            ),
        )


def fast_examples(deal: int, heuristic: Heuristic) -> Iterator[Example]:
    """Steps of a fast win, against their neighbours and the states wasted while they waited."""
    training = TRAINING[heuristic.rules]
    cells = training.fast_cells[deal % len(training.fast_cells)]
    search = BestFirst(
        SearchSpace(numbered_deal(deal, cells, heuristic.rules), heuristic), training.penalties
    )
    if search.advance(training.max_states) != "solved":
        return
    chance = random.Random(deal)
    trace = Trace(search, chance)
    for index, (parent, winner) in enumerate(pairwise(trace.line)):
        if chance.random() < STEP_SHARE:
            earlier = chance.choices(trace.line[max(0, index - 7) : index + 1], k=RIVALS // 2)
            parents = [parent] * (RIVALS // 2) + earlier
            yield trace.example(winner, [trace.any_child(number) for number in parents], 1)
        wasted = range(parent + 1, winner)
        for _ in range(int(min(len(wasted), MOST_WASTE) * WASTE_SHARE + chance.random())):
            rivals = [trace.child(*trace.links[n]) for n in chance.choices(wasted, k=RIVALS)]
            yield trace.example(winner, rivals, 1 / RIVALS)
