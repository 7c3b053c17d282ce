"""Plans: for each goal on the table, a few moves that meet it and leave as much room as they can.

This is how a strong player thinks, so it looks only a little way ahead and proves nothing. A plan
may lose the game.
"""

from collections.abc import Generator
from heapq import heappop, heappush
from itertools import accumulate
from operator import gt
from typing import NamedTuple

from engine.cards import Card
from engine.goals import Goal, goals_of, room
from engine.position import Move, Position
from engine.rules import replay
from solver.building import building_tables
from solver.efforts import finish
from solver.keys import AT_HOME, CELL, FLOOR, PLACE_BITS, PLACE_COUNT, PLACE_MASK, Key, PackedStep
from solver.layouts import CELLS, JUST_MOVED, NEXT, NO_CARD, TOPS, Child, Layout, Layouts
from solver.lines import with_auto_play
from solver.safety import is_auto_played

USUAL_LENGTH = 8

_POSITIONS_PER_GOAL = 60
# What a plan is worth, in hundredths of a free cell: for each unit of room that it leaves and each
# card home; for each card left above a lower one, each on the nearest card to home, and each move.
_ROOM, _CARD_HOME = 100, 25
_IN_THE_WAY, _ON_THE_NEXT_CARD, _MOVE = -25, -25, -5

Steps = tuple[PackedStep, ...]


class Plan(NamedTuple):
    """`moves` meet the goal, with their auto-play, and then put cards from the cells back on
    columns. `end` is the position after them.
    """

    goal: Goal
    moves: tuple[Move, ...]
    end: Position

    @property
    def room(self) -> int:
        return room(self.end)


class _Way(NamedTuple):
    """One way to a goal: its `steps`, the `tidying` of the cells after them, and their `end`."""

    worth: int
    steps: Steps
    tidying: Steps
    end: Layout


def find_plans(position: Position, length: int = USUAL_LENGTH) -> list[Plan]:
    """The plans of a position, best first. Each meets its goal within `length` moves."""
    return finish(search_plans(position, length))


def search_plans(
    position: Position, length: int = USUAL_LENGTH
) -> Generator[int, None, list[Plan]]:
    """`find_plans` in slices, a goal at a time, yielding the states so far."""
    planner, ways = _Planner(position, length), []
    for goal in goals_of(position):
        if way := planner.best_way(goal):
            ways.append((goal, way))
        yield planner.states
    # One set of moves may meet two goals. It is listed once, under the first.
    plans: dict[bytes, Plan] = {}
    for goal, way in sorted(ways, key=lambda found: -found[1].worth):
        moves = with_auto_play(position, way.steps + way.tidying)
        plans.setdefault(bytes(way.end[:JUST_MOVED]), Plan(goal, moves, replay(position, moves)))
    return list(plans.values())


class _Planner:
    """The searches from one position, which share the moves that they have listed.

    A goal is known here by one card: the one to send home, or the deepest of the column to empty.
    """

    def __init__(self, position: Position, length: int) -> None:
        self._position, self._length = position, length
        self._layouts = Layouts(position, is_auto_played)
        self._goes_on = building_tables(position.rules).goes_on
        self._children: dict[Key, list[tuple[Child, int]]] = {}
        self._progress = _progress(self._layouts.start)

    @property
    def states(self) -> int:
        return len(self._children)

    def best_way(self, goal: Goal) -> _Way | None:
        """Search best first, by the cards still in the way, the room left and the moves made."""
        card = goal.card if goal.column is None else self._position.cards(goal.column)[0]
        assert card is not None
        is_column, key, start = goal.card is None, self._layouts.start_key, self._layouts.start
        if _is_met(start, card, is_column):
            return self._way((), start)
        best: _Way | None = None
        waiting: list[tuple[int, Key, Layout, Steps]] = [(0, key, start, ())]
        fewest_moves = {key: 0}
        for _ in range(_POSITIONS_PER_GOAL):
            if not waiting:
                break
            _, key, layout, steps = heappop(waiting)
            pile, moves = _pile_on(layout, card), len(steps) + 1
            for (child_key, child, step), child_room in self._children_of(key, layout):
                if fewest_moves.get(child_key, moves + 1) <= moves:
                    continue
                if not is_column and _is_put_aside(card, pile, step):
                    continue
                fewest_moves[child_key] = moves
                height = len(pile)
                # The pile changes only by a move of its own cards, or by a card going home.
                if (
                    step >> PLACE_BITS in pile
                    or step & PLACE_MASK in pile
                    or child[JUST_MOVED] == NO_CARD
                ):
                    if _is_met(child, card, is_column):
                        way = self._way((*steps, step), child)
                        if (best is None or way.worth > best.worth) and self._is_progress(way):
                            best = way
                        continue
                    height = len(_pile_on(child, card))
                if moves < self._length:
                    priority = 4 * height - 2 * child_room + moves
                    heappush(waiting, (priority, child_key, child, (*steps, step)))
        return best and self._without_needless_steps(best, card, is_column)

    def _children_of(self, key: Key, layout: Layout) -> list[tuple[Child, int]]:
        """The positions one move on, each with its room."""
        if key not in self._children:
            # Another goal may come this way by another move, so the last card moved may move again.
            layout = layout.copy()
            layout[JUST_MOVED] = NO_CARD
            children = self._layouts.children(key, layout, ())
            self._children[key] = [(child, _room(child[1])) for child in children]
        return self._children[key]

    def _way(self, steps: Steps, layout: Layout) -> _Way:
        """Finish a plan, by putting cards from the cells back on columns where they fit."""
        end, tidying = layout.copy(), []
        # Highest first, since each may make a place for the next.
        for card in sorted(end[CELLS:NEXT], reverse=True):
            for onto in self._goes_on[card] if card < FLOOR else ():
                if (slot := end.find(onto, TOPS, CELLS)) > 0:
                    end[end.index(card, CELLS)], end[slot], end[card] = CELL, card, onto
                    tidying.append(card * PLACE_COUNT + onto)
                    break
        home, moves = end.count(AT_HOME, 0, JUST_MOVED), len(steps) + len(tidying)
        to_dig = min(
            (len(_pile_on(end, card)) - 1 for card in end[NEXT:] if card < FLOOR), default=0
        )
        worth = _ROOM * _room(end) + _CARD_HOME * home + _MOVE * moves
        worth += _IN_THE_WAY * _cards_in_the_way(end) + _ON_THE_NEXT_CARD * to_dig
        return _Way(worth, steps, tuple(tidying), end)

    def _is_progress(self, way: _Way) -> bool:
        """A plan must gain something, or columns could be filled and emptied for ever."""
        return _progress(way.end) > self._progress

    def _without_needless_steps(self, way: _Way, card: Card, is_column: bool) -> _Way:
        """Drop each step without which the goal is still met, with as much room."""
        for index in reversed(range(len(way.steps))):
            shorter = self._way_by(way.steps[:index] + way.steps[index + 1 :], card, is_column)
            if shorter and _room(shorter.end) >= _room(way.end) and self._is_progress(shorter):
                return self._without_needless_steps(shorter, card, is_column)
        return way

    def _way_by(self, steps: Steps, card: Card, is_column: bool) -> _Way | None:
        """The way that these steps make, if they can be played and meet the goal."""
        key, layout = self._layouts.start_key, self._layouts.start
        for count, step in enumerate(steps, 1):
            found = [child for child, _ in self._children_of(key, layout) if child[2] == step]
            if not found:
                return None
            key, layout, _ = found[0]
            if _is_met(layout, card, is_column):
                return self._way(steps[:count], layout)
        return None


def _is_met(layout: Layout, card: Card, is_column: bool) -> bool:
    return layout[card] != FLOOR if is_column else layout[card] == AT_HOME


def _is_put_aside(card: Card, pile: list[Card], step: PackedStep) -> bool:
    """Nobody digs a card out for home, and then moves it anywhere else."""
    return len(pile) == 1 and step >> PLACE_BITS == card and step & PLACE_MASK != AT_HOME


def _pile_on(layout: Layout, card: Card) -> list[Card]:
    """A card, and all that lie on it."""
    pile = [card]
    while (card := layout.find(card, 0, JUST_MOVED)) >= 0:
        pile.append(card)
    return pile


def _room(layout: Layout) -> int:
    return layout.count(CELL, CELLS, NEXT) + 2 * layout.count(FLOOR, TOPS, CELLS)


def _progress(layout: Layout) -> tuple[int, int, int, int]:
    home, columns = layout.count(AT_HOME, 0, JUST_MOVED), layout.count(FLOOR, TOPS, CELLS)
    return home, columns, _room(layout), -_cards_in_the_way(layout)


def _cards_in_the_way(layout: Layout) -> int:
    """How many cards lie somewhere above a lower one."""
    count = 0
    for card in layout[TOPS:CELLS]:
        ranks = []
        while card != FLOOR:
            ranks.append(card // 4)
            card = layout[card]
        count += sum(map(gt, reversed(ranks), accumulate(reversed(ranks), min)))
    return count
