"""The search that proves a loss: it visits every position, scores none, and keeps little of each.

It also scouts for the best-first search, which can spend a long time on a few hopeful corners of a
game that is won elsewhere. So it favours what is new, and reports each position that has more room
than any before it with the same foundations.
"""

import zlib
from collections import deque
from heapq import heappop, heappush
from typing import NamedTuple

from engine.position import Position
from solver.keys import CELL, PLACE_BITS, STEP_MASK, TABLE, Key, PackedStep
from solver.layouts import LAYOUT_SIZE, NEXT, TOPS, Layout, Layouts, next_cards_of
from solver.safety import Heights, is_safe

# A position waits longer, the more often its step has been taken in its stage. There is a queue
# for each power of two up to this count, so the last is plain breadth first.
_MOST_REPEATS = 128
# Neighbours in a queue differ by a move or two, so this many squeeze to a tenth of their size.
_BLOCK_SIZE = 128 * LAYOUT_SIZE


class _Queue:
    """Positions in order of arrival. A newcomer's layout is added to the end of `layouts`."""

    def __init__(self) -> None:
        self.keys: list[Key] = []
        self.layouts = bytearray()
        self._blocks: deque[bytes] = deque()
        self._oldest = bytearray()

    def squeeze(self) -> None:
        """A long search has as many positions waiting as expanded, and most wait for ever."""
        if len(self.layouts) >= _BLOCK_SIZE:
            self._blocks.append(zlib.compress(self.layouts, 1))
            self.layouts.clear()

    def take(self, most: int) -> tuple[list[Key], bytearray]:
        """Up to `most` of the oldest positions: their keys, and their layouts end to end."""
        keys, oldest = self.keys[:most], self._oldest
        size = len(keys) * LAYOUT_SIZE
        while len(oldest) < size and self._blocks:
            oldest += zlib.decompress(self._blocks.popleft())
        if len(oldest) < size:
            oldest += self.layouts
            self.layouts.clear()
        layouts = oldest[:size]
        del self.keys[:most], oldest[:size]
        return keys, layouts


class _Stage:
    """The positions that have one state of the foundations."""

    def __init__(self, next_cards: bytes) -> None:
        self.next_cards = next_cards
        # Where each was reached from. Many small tables never need room for a copy of one large.
        self.parents: dict[Key, Key | tuple[Key, _Stage] | None] = {}
        self.queues = [_Queue() for _ in range(_MOST_REPEATS.bit_length() + 1)]
        self.repeats = bytearray(STEP_MASK + 1)
        self.most_room = -1
        self.expanded = 0
        self.is_due = False


class Place(NamedTuple):
    """A position that the sweep has met."""

    key: Key
    stage: _Stage

    def path(self) -> list[Key]:
        """The keys on the way here, after the start's."""
        keys, (key, stage) = [], self
        while (parent := stage.parents[key]) is not None:
            keys.append(key)
            key, stage = parent if isinstance(parent, tuple) else (parent, stage)
        return keys[::-1]


class Sweep:
    """The stages take turns, the least searched first."""

    def __init__(self, position: Position) -> None:
        self._layouts = layouts = Layouts(position, is_safe)
        self._stages: dict[bytes, _Stage] = {}
        self._due: list[tuple[int, int, bytes]] = []
        self.finds: list[tuple[Place, Layout]] = []
        stage = self._stage_of(layouts.start)
        stage.parents[layouts.start_key] = None
        stage.queues[0].keys.append(layouts.start_key)
        stage.queues[0].layouts += layouts.start
        self._make_due(stage)

    @property
    def is_over(self) -> bool:
        return not self._due

    def place_of(self, key: Key, heights: Heights) -> Place | None:
        stage = self._stages.get(next_cards_of(heights))
        return Place(key, stage) if stage and key in stage.parents else None

    def steps_to(self, place: Place) -> list[PackedStep]:
        return self._layouts.steps_along(place.path())

    def advance(self, most: int) -> list[Key]:
        """Expand up to `most` positions of the stage whose turn it is, and list them."""
        stage = self._stages[heappop(self._due)[-1]]
        keys, packed = next(queue for queue in stage.queues if queue.keys).take(most)
        parents, children, next_cards = stage.parents, self._layouts.children, stage.next_cards
        end = 0
        for key in keys:
            layout = packed[end : (end := end + LAYOUT_SIZE)]
            for child_key, child, step in children(key, layout, parents):
                if child[NEXT:] == next_cards:
                    its, parents[child_key] = stage, key
                elif child_key in (its := self._stage_of(child)).parents:
                    continue
                else:
                    its.parents[child_key] = key, stage
                    self._make_due(its)
                if (repeats := its.repeats[step]) < _MOST_REPEATS:
                    its.repeats[step] = repeats + 1
                queue = its.queues[repeats.bit_length()]
                if layout[step >> PLACE_BITS] >= TABLE or its is not stage:
                    room = child.count(CELL, TOPS) + child.count(TABLE, TOPS)
                    if room > its.most_room:
                        its.most_room, queue = room, its.queues[0]
                        self.finds.append((Place(child_key, its), child))
                queue.keys.append(child_key)
                queue.layouts += child
        stage.queues[-1].squeeze()
        stage.expanded += len(keys)
        stage.is_due = False
        if any(queue.keys for queue in stage.queues):
            self._make_due(stage)
        return keys

    def _stage_of(self, layout: Layout) -> _Stage:
        next_cards = bytes(layout[NEXT:])
        if next_cards not in self._stages:
            self._stages[next_cards] = _Stage(next_cards)
        return self._stages[next_cards]

    def _make_due(self, stage: _Stage) -> None:
        if not stage.is_due:
            stage.is_due = True
            heappush(self._due, (stage.expanded, sum(stage.next_cards), stage.next_cards))
