"""Goals on the way to a win: what a hint's plan, a lesson or a puzzle asks for."""

from typing import Literal, NamedTuple

from engine.cards import Card, card_text, parse_card
from engine.errors import MalformedError, quoted
from engine.position import Position
from engine.sentences import N_


class Goal(NamedTuple):
    """Empty a column, empty every cell, or send `card` home."""

    kind: Literal["column", "cells", "home"]
    card: Card | None = None

    def is_met(self, start: Position, position: Position) -> bool:
        """No goal is met with more cells in use than at `start`."""
        if self.kind == "cells":
            return not cells_in_use(position)
        done = () in position.columns if self.card is None else position.is_home(self.card)
        return done and cells_in_use(position) <= cells_in_use(start)


def cells_in_use(position: Position) -> int:
    return len(position.cells) - position.cells.count(None)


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
