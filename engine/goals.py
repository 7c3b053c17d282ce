"""Goals on the way to a win: what a hint's plan, a lesson or a puzzle asks for."""

from typing import Literal, NamedTuple

from engine.cards import Card, card_of, card_text, parse_card
from engine.errors import MalformedError, quoted
from engine.position import COLUMNS, Pile, Position
from engine.sentences import N_


class Goal(NamedTuple):
    """Empty `column` (any, if none is named), empty every cell, or send `card` home."""

    kind: Literal["column", "cells", "home"]
    card: Card | None = None
    column: Pile | None = None

    def is_reached(self, position: Position) -> bool:
        """Whether it stands in a position, whatever that cost."""
        if self.card is not None:
            return position.is_home(self.card)
        if self.kind == "cells":
            return not cells_in_use(position)
        return not position.cards(self.column) if self.column else () in position.columns

    def is_met(self, start: Position, position: Position) -> bool:
        """Whether it is reached with no more cells in use than at `start`, as a puzzle asks."""
        return self.is_reached(position) and cells_in_use(position) <= cells_in_use(start)


def goals_of(position: Position) -> list[Goal]:
    """What a player can go for: each column that is not empty, and the next card of each suit."""
    columns = [Goal("column", column=pile) for pile in COLUMNS if position.cards(pile)]
    tops = enumerate(position.home)
    return columns + [Goal("home", card_of(top + 1, suit)) for suit, top in tops if top < 13]


def cells_in_use(position: Position) -> int:
    return len(position.cells) - position.cells.count(None)


def room(position: Position) -> int:
    """The space to work in: one for each empty cell, and two for each empty column."""
    return position.cells.count(None) + 2 * position.columns.count(())


def goal_text(goal: Goal) -> str:
    """
    >>> [goal_text(parse_goal(text)) for text in ("column", "cells", "home:4S")]
    ['column', 'cells', 'home:4S']
    """
    return goal.kind if goal.card is None else f"{goal.kind}:{card_text(goal.card)}"


def parse_goal(text: str) -> Goal:
    """Read a goal as `goal_text` writes it."""
    if text == "column":
        return Goal("column")
    if text == "cells":
        return Goal("cells")
    if text.startswith("home:"):
        return Goal("home", parse_card(text.removeprefix("home:")))
    raise MalformedError(
        N_("{text} is not a goal: write column, cells or home:4S."), text=quoted(text)
    )
