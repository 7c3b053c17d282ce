"""A plan as the coach keeps it: a goal, and the moves to it in terms of cards."""

from collections.abc import Sequence
from typing import NamedTuple

from app.play.coach.facts.lines import TO_HOME, Line, played_on, position_after
from engine.cards import Card
from engine.game import Game
from engine.goals import Goal, room
from engine.position import Position


class Plan(NamedTuple):
    """`line` leads from `start` to `end`, and has every move home in it.

    It `is_hard` if no short plan is known to win, so that it was cut from the solver's line.
    """

    goal: Goal
    start: Position
    line: Line
    end: Position
    is_hard: bool = False

    @classmethod
    def along(cls, goal: Goal, start: Position, line: Line) -> "Plan":
        end = position_after(start, line)
        assert end is not None
        return cls(goal, start, line, end)

    @classmethod
    def cut_from(cls, start: Position, win: Line) -> "Plan":
        """The beginning of a win, as far as the first cards that it sends home."""
        first = next(at for at, move in enumerate(win) if move.onto == TO_HOME)
        last = next((at for at in range(first, len(win)) if win[at].onto != TO_HOME), len(win))
        return cls.along(Goal("home", win[first].card), start, win[:last])

    @property
    def room(self) -> int:
        return room(self.end)

    def length(self, *, auto_play: bool) -> int:
        """How many moves the player must make."""
        return played_on(Game(self.start), self.line, auto_play=auto_play).cursor


def goal_card(goal: Goal, position: Position) -> Card | None:
    """The card that stands for a goal: the one to send home, or the deepest of the column."""
    cards = position.cards(goal.column) if goal.column else (goal.card,)
    return cards[0] if cards else None


def cards_on(card: Card, position: Position) -> int:
    """How many cards cover one that is not home."""
    pile, depth = position.locate(card)
    return len(position.cards(pile)) - depth - 1


def tempting_plan(plans: Sequence[Plan]) -> Plan | None:
    """The plan for the card that is nearest to home: under fewest cards, and then the lowest."""
    nearness = {
        (cards_on(plan.goal.card, plan.start), plan.goal.card): plan
        for plan in plans
        if plan.goal.card is not None
    }
    return nearness[min(nearness)] if nearness else None
