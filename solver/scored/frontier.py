"""The steps that the best-first search has yet to take, and the order in which it takes them.

A search led by scores alone can shuffle the same few cards round a lost position for thousands
of states. So a step loses priority each time that it is taken anywhere, and so does everything
waiting with the same foundations. Nothing is ever dropped, so the search stays complete.
"""

from heapq import heappop, heappush
from typing import NamedTuple

from solver.keys import STEP_BITS, STEP_MASK, PackedStep
from solver.scored.nodes import Choice
from solver.scored.piles import Foundations

# A step is penalised for this many repeats at most, which bounds how often it is requeued.
MOST_REPEATS = 31

_NEVER = 2**62

# A node's best waiting choice with its penalties, the node's number negated so that the newest
# wins a tie, and all its waiting choices without their penalties.
_Entry = tuple[int, int, list[Choice]]


class Penalties(NamedTuple):
    """What a waiting step costs on top of its score."""

    move: int  # for each move from the start, foundation moves aside
    repeat: int  # for each time that the same step has been taken
    stay: int  # for each node expanded with the same foundations


class Frontier:
    """One queue of nodes for each set of cards at home."""

    def __init__(self, penalties: Penalties) -> None:
        self.move, self._repeat, self._stay = (penalty << STEP_BITS for penalty in penalties)
        self._penalties = [0] * (STEP_MASK + 1)
        self._numbers: dict[Foundations, int] = {}
        self._queues: list[list[_Entry]] = []
        self._stays: list[int] = []
        self._fronts: list[int] = []
        self._depths: list[int] = []

    def add(self, home: Foundations, depth: int, choices: list[Choice]) -> None:
        """Queue the choices of the next node, which is `depth` moves from the start."""
        number = self._numbers.setdefault(home, len(self._queues))
        if number == len(self._queues):
            self._queues.append([])
            self._stays.append(0)
            self._fronts.append(_NEVER)
        queue = self._queues[number]
        self._stays[number] += self._stay
        depth *= self.move
        if choices:
            choices.sort()
            heappush(queue, (self._best(choices) + depth, -len(self._depths), choices))
        self._depths.append(depth)
        if queue:
            self._fronts[number] = queue[0][0] + self._stays[number]

    def pop(self) -> tuple[int, PackedStep] | None:
        """The most promising step, after its node's number. None when there are no more."""
        fronts, penalties = self._fronts, self._penalties
        while (front := min(fronts)) != _NEVER:
            number = fronts.index(front)
            queue = self._queues[number]
            queued, node, choices = heappop(queue)
            step, depth = queued & STEP_MASK, self._depths[-node]
            # If the step has been penalised since it was queued, no choice has this value.
            taken = queued - depth - penalties[step]
            if fresh := taken in choices:
                choices.remove(taken)
            if choices:
                heappush(queue, (self._best(choices) + depth, node, choices))
            fronts[number] = queue[0][0] + self._stays[number] if queue else _NEVER
            if fresh:
                return -node, step
        return None

    def note_taken(self, step: PackedStep) -> None:
        if self._penalties[step] < MOST_REPEATS * self._repeat:
            self._penalties[step] += self._repeat

    def _best(self, choices: list[Choice]) -> int:
        """The least of some sorted choices, once each has the penalty for its repeats."""
        best = _NEVER
        for choice in choices:
            if choice >= best:
                break
            choice += self._penalties[choice & STEP_MASK]
            if choice < best:
                best = choice
        return best
