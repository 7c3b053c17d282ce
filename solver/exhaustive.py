"""The search that proves a loss: it visits every position, scores none, and keeps little of each.

It also helps the best-first search, which can spend a long time on a few promising positions in a
game that is won elsewhere. So it tries rare moves first, and reports each position that has more
empty cells and columns than any before it with the same foundations.
"""

import zlib
from collections import deque
from heapq import heappop, heappush
from typing import NamedTuple

from engine.position import Position
from solver.keys import CELL, FLOOR, PLACE_BITS, STEP_MASK, WON, Key, PackedStep
from solver.layouts import LAYOUT_SIZE, NEXT, TOPS, Layout, Layouts, next_cards_of
from solver.safety import Heights, is_safe

# A position waits longer, the more often its step has been taken in its stage. There is a queue
# for each power of two up to this count, so the last is plain breadth first.
_MOST_REPEATS = 128
# Neighbours in a queue differ by a move or two, so this many compress to a tenth of their size.
_BLOCK_SIZE = 128 * LAYOUT_SIZE
# A short search needs little memory, and would only lose time by compressing.
_COMPRESS_AFTER = 20_000
_ALL_HOME = next_cards_of((13, 13, 13, 13))


class _Queue:
    """Positions in order of arrival. A new one's layout is added to the end of `layouts`."""

    def __init__(self) -> None:
        self.keys: list[Key] = []
        self.layouts = bytearray()
        self._blocks: deque[bytes] = deque()
        self._oldest = bytearray()

    def compress(self) -> None:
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
    """The positions that have the same cards home."""

    def __init__(self, next_cards: bytes) -> None:
        self.next_cards = next_cards
        # Where each was reached from. One large dict would need twice its memory to grow.
        self.parents: dict[Key, Key | tuple[Key, _Stage] | None] = {}
        self.queues = [_Queue() for _ in range(_MOST_REPEATS.bit_length() + 1)]
        self.repeats = bytearray(STEP_MASK + 1)
        self.most_room = -1
        self.expanded = 0
        self.is_due = False


class Visited(NamedTuple):
    """A position that the search has met, from which the way there can be traced."""

    key: Key
    stage: _Stage

    def path(self) -> list[Key]:
        """The keys on the way here, after the start's."""
        keys, (key, stage) = [], self
        while (parent := stage.parents[key]) is not None:
            keys.append(key)
            key, stage = parent if isinstance(parent, tuple) else (parent, stage)
        return keys[::-1]


class ExhaustiveSearch:
    """Expands every position that can be reached. The least searched stage goes next."""

    def __init__(self, position: Position) -> None:
        self._layouts = layouts = Layouts(position, is_safe)
        self._stages: dict[bytes, _Stage] = {}
        self._due: list[tuple[int, int, bytes]] = []
        self.expanded = 0
        self.roomiest: list[tuple[Visited, Layout]] = []
        stage = self._stage_of(layouts.start)
        stage.parents[layouts.start_key] = None
        stage.queues[0].keys.append(layouts.start_key)
        stage.queues[0].layouts += layouts.start
        self._make_due(stage)

    @property
    def is_over(self) -> bool:
        return not self._due

    @property
    def met(self) -> int:
        """How many positions have been expanded or are waiting."""
        return sum([len(stage.parents) for stage in self._stages.values()])

    def has_met(self, key: Key, heights: Heights) -> bool:
        stage = self._stages.get(next_cards_of(heights))
        return stage is not None and key in stage.parents

    @property
    def win(self) -> Visited | None:
        return Visited(WON, self._stages[_ALL_HOME]) if _ALL_HOME in self._stages else None

    def steps_to(self, place: Visited) -> list[PackedStep]:
        return self._layouts.steps_along(place.path())

    def advance(self, most: int) -> list[Key]:
        """Expand up to `most` positions of the stage whose turn it is, and list them."""
        stage = self._stages[heappop(self._due)[-1]]
        for queue in stage.queues:
            if queue.keys:
                break
        keys, packed = queue.take(most)
        parents, children, next_cards = stage.parents, self._layouts.children, stage.next_cards
        end = 0
        for key in keys:
            layout = packed[end : (end := end + LAYOUT_SIZE)]
            for child_key, child, step in children(key, layout, parents):
                if child[NEXT:] == next_cards:
                    target, parents[child_key] = stage, key
                elif child_key in (target := self._stage_of(child)).parents:
                    continue
                else:
                    target.parents[child_key] = key, stage
                    self._make_due(target)
                if (repeats := target.repeats[step]) < _MOST_REPEATS:
                    target.repeats[step] = repeats + 1
                queue = target.queues[repeats.bit_length()]
                if layout[step >> PLACE_BITS] >= FLOOR or target is not stage:
                    room = child.count(CELL, TOPS) + child.count(FLOOR, TOPS)
                    if room > target.most_room:
                        target.most_room, queue = room, target.queues[0]
                        self.roomiest.append((Visited(child_key, target), child))
                queue.keys.append(child_key)
                queue.layouts += child
        self.expanded += len(keys)
        if self.expanded > _COMPRESS_AFTER:
            stage.queues[-1].compress()
        stage.expanded += len(keys)
        stage.is_due = False
        if stage.expanded < len(parents):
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
