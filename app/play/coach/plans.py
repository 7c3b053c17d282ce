"""Plans: the part of a winning line that leads to its next goal."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from app.play.coach.lines import TO_HOME, Line, Play, first_move
from engine.cards import Card
from engine.goals import cells_in_use
from engine.position import Pile, Position
from engine.rules import play, replay, safe_moves


class Aim(NamedTuple):
    """A goal on this table: `card` home, the column `pile` empty, or every cell empty.

    It is met only with `cells` or fewer cells in use.
    """

    kind: Literal["home", "column", "cells"]
    card: Card = -1
    pile: Pile = ""
    cells: int = 0

    def is_reached(self, position: Position) -> bool:
        """Whether the goal itself is there, whatever is still parked in the cells."""
        if self.kind == "home":
            return position.is_home(self.card)
        if self.kind == "column":
            return not position.cards(self.pile)
        return not cells_in_use(position)

    def is_met(self, position: Position) -> bool:
        return self.is_reached(position) and cells_in_use(position) <= self.cells

    def cards(self, position: Position) -> tuple[Card, ...]:
        """The cards that stand for the goal."""
        if self.kind == "cells" or self.is_reached(position):
            return tuple(card for card in position.cells if card is not None)
        return (self.card,) if self.kind == "home" else position.cards(self.pile)[:1]


class Plan(NamedTuple):
    """`line` wins, and its first `plays` meet the aim, in `length` moves that do not go home."""

    aim: Aim
    line: Line
    plays: int
    length: int
    cells_borrowed: int  # the most that are in use on the way, beyond those in use now
    cells_spent: int  # in use at the end, beyond those in use now; below 0 if it empties some
    columns_spent: int  # empty columns now, less those at the end; an emptied goal is not counted

    @property
    def is_last(self) -> bool:
        """Whether only moves home are left after it."""
        return not length_of(self.line[self.plays :])


def length_of(line: Iterable[Play]) -> int:
    """Moves home are left out, so that auto-play does not change a length."""
    return sum(onto != TO_HOME for _, onto in line)


def measured(position: Position, line: Line, aim: Aim, longest: int) -> Plan | None:
    """Follow a line until it meets an aim, if it does within `longest` moves."""
    start, length, most_cells = position, 0, cells_in_use(position)
    for plays, next_play in enumerate(line, 1):
        length += next_play.onto != TO_HOME
        if length > longest:
            break
        position = play(position, first_move(position, (next_play,)))
        most_cells = max(most_cells, cells_in_use(position))
        if aim.is_met(position):
            end = replay(position, safe_moves(position))
            gained = aim.kind == "column" and not aim.is_reached(start)
            return Plan(
                aim,
                line,
                plays,
                length,
                cells_borrowed=most_cells - cells_in_use(start),
                cells_spent=cells_in_use(end) - cells_in_use(start),
                columns_spent=start.columns.count(()) - end.columns.count(()) + gained,
            )
    return None
