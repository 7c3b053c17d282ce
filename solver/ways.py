"""Finds the shortest way to a goal, such as an empty column. Moves home are not counted.

Auto-play is applied throughout. It never lengthens a way, and never undoes a goal.
"""

from collections.abc import Callable, Generator
from typing import Literal, NamedTuple

from engine import position as piles
from engine.goals import Goal, cells_in_use
from engine.position import Move, Position
from engine.rules import legal_moves, play
from solver.keys import AT_HOME, CELL, FLOOR, Key
from solver.layouts import CELLS, NEXT, TOPS, Layout, Layouts
from solver.lines import with_auto_play
from solver.safety import is_auto_played

_STATES_PER_SLICE = 128
_MOST_LINES = 12


class Way(NamedTuple):
    """`length` counts the moves that do not go home. Unless `found`, no way is that short."""

    verdict: Literal["found", "impossible", "unknown"]
    length: int
    lines: tuple[tuple[Move, ...], ...]  # shortest ways, each to a different position
    first_moves: frozenset[Move]  # every legal move that starts a shortest way
    states: int

    @property
    def moves(self) -> tuple[Move, ...]:
        """One shortest way, with its auto-play, up to the move that meets the goal."""
        return self.lines[0] if self.lines else ()


def shortest_way(
    position: Position,
    goal: Goal,
    *,
    start: Position | None = None,
    max_length: int = 99,
    max_states: int = 100_000,
) -> Generator[int, None, Way]:
    """Search breadth first, yielding the states so far. `start` is where the goal was set."""
    start = start or position
    if goal.is_met(start, position):
        return Way("found", 0, ((),), frozenset(), 0)
    layers = _Layers(position, _test_of(goal, start))
    for length in range(max_length + 1):
        if length and not (yield from layers.advance(max_states)):
            return Way("unknown", length - 1, (), frozenset(), layers.states)
        if ends := (yield from layers.send_home()):
            lines = [layers.line_to(end) for end in [*filter(layers.has_line, ends)][:_MOST_LINES]]
            cut = tuple(_until_met(position, line, goal, start) for line in lines)
            return Way("found", length, cut, layers.first_moves(ends), layers.states)
        if length and not layers.layer:
            return Way("impossible", length, (), frozenset(), layers.states)
    return Way("unknown", max_length, (), frozenset(), layers.states)


# Positions at one distance, each with the first moves that lead there soonest, as bits.
_Layer = dict[Key, tuple[Layout, int]]


class _Layers:
    """The positions at one distance from the start, and the keys of all that are nearer."""

    def __init__(self, position: Position, is_met: Callable[[Layout], bool]) -> None:
        self.position, self.is_met = position, is_met
        self.layouts = Layouts(position, is_auto_played)
        self.moves = legal_moves(position)
        self.states = 0
        self.parents: dict[Key, Key] = {}
        self.nearer: set[Key] = set()
        self.layer: _Layer = {}
        self.next_layer: _Layer = {}
        start_key = self.layouts.start_key
        # The first moves are the engine's, since the start may still have safe cards in play.
        for index, move in enumerate(self.moves):
            key, layout = self.layouts.read(play(position, move))
            layer = self.layer if move.target == piles.HOME else self.next_layer
            layer[key] = layout, layer.get(key, (layout, 0))[1] | 1 << index
        self.layer.setdefault(start_key, (self.layouts.start, 0))
        self.layer = {start_key: self.layer[start_key], **self.layer}

    def send_home(self) -> Generator[int, None, list[Key]]:
        """Add what foundation moves reach from this layer, and list all that meet the goal."""
        layer, waiting = self.layer, list(self.layer)
        ends: dict[Key, None] = {}
        for count, key in enumerate(waiting, 1):
            layout, firsts = layer[key]
            if self.is_met(layout):
                ends[key] = None
                continue
            for child_key, child, _ in self.layouts.sent_home(key, layout, self.nearer):
                known = layer.get(child_key)
                if self._link(child_key, key) or not known or firsts & ~known[1]:
                    layer[child_key] = child, firsts | (known[1] if known else 0)
                    waiting.append(child_key)
            if not count % (4 * _STATES_PER_SLICE):
                yield self.states
        return list(ends)

    def advance(self, max_states: int) -> Generator[int, None, bool]:
        """Move on to the next layer, unless more positions would be held than the budget."""
        nearer = self.nearer
        nearer.update(self.layer)
        further = {key: entry for key, entry in self.next_layer.items() if key not in nearer}
        for key, (layout, firsts) in self.layer.items():
            if len(nearer) + len(further) > max_states:
                return False
            for child_key, child, _ in self.layouts.children(key, layout, nearer):
                self._link(child_key, key)
                known = further.get(child_key)
                further[child_key] = child, (firsts | known[1] if known else firsts)
            self.states += 1
            if not self.states % _STATES_PER_SLICE:
                yield self.states
        self.layer, self.next_layer = further, {}
        return True

    def has_line(self, key: Key) -> bool:
        """A first move that is made before the safe cards go home may lead where no line does.

        A way that begins with the safe cards is never longer, so one of those is found too.
        """
        return key in self.parents or key == self.layouts.start_key

    def _link(self, child: Key, parent: Key) -> bool:
        """Give a position its first line from the start, and say whether that was done."""
        is_first = child not in self.parents and self.has_line(parent)
        if is_first:
            self.parents[child] = parent
        return is_first

    def line_to(self, key: Key) -> tuple[Move, ...]:
        return with_auto_play(self.position, self.layouts.steps_to(key, self.parents))

    def first_moves(self, ends: list[Key]) -> frozenset[Move]:
        firsts = 0
        for end in ends:
            firsts |= self.layer[end][1]
        return frozenset(move for index, move in enumerate(self.moves) if firsts >> index & 1)


def _test_of(goal: Goal, start: Position) -> Callable[[Layout], bool]:
    """`Goal.is_met`, for layouts."""
    free = len(start.cells) - (0 if goal.kind == "cells" else cells_in_use(start))

    def is_met(layout: Layout) -> bool:
        if layout.count(CELL, CELLS, NEXT) < free:
            return False
        if goal.card is not None:
            return layout[goal.card] == AT_HOME
        return goal.kind == "cells" or FLOOR in layout[TOPS:CELLS]

    return is_met


def _until_met(
    position: Position, line: tuple[Move, ...], goal: Goal, start: Position
) -> tuple[Move, ...]:
    count = 0
    while not goal.is_met(start, position):
        position = play(position, line[count])
        count += 1
    return line[:count]
