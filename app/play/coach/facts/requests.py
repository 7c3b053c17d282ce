"""What the player has asked of the coach, and what the coach remembers between requests."""

from typing import NamedTuple

from app.play.coach.facts.findings import BUDGETS, Findings
from app.play.coach.facts.lines import Line, rest_of
from app.play.coach.facts.plans import Plan
from engine.game import Game
from engine.position import Position

# A goal that has not been reached after this many steps of the player's own has been given up.
_MOST_STEPS_TO_A_GOAL = 20


class ShowGoal:
    """Show the best plan's goal and the reason for it, and no move."""


class Hint(NamedTuple):
    """Show the next move. With `play_when_known`, it was asked for twice and is made at once."""

    play_when_known: bool = False


class PlayOut(NamedTuple):
    """Play the plan a move at a time. The solution goes on, plan after plan, to the win."""

    is_solution: bool = True


class ExplainLoss(NamedTuple):
    """Explain a lost position. `page` counts through the cards that can never go home."""

    page: int = 0


Request = ShowGoal | Hint | PlayOut | ExplainLoss


class ShownPlan(NamedTuple):
    """The plan that the player was given at `cursor` in their game."""

    plan: Plan
    cursor: int
    lists_moves: bool = False

    def rest(self, game: Game) -> Line | None:
        """The moves that are still to make, or None if the game has gone another way."""
        line = self.plan.line if self._is_in(game) else None
        for cursor in range(self.cursor, game.cursor):
            line = rest_of(line or (), game.position_at(cursor), game.steps[cursor])
        return line

    def is_current(self, game: Game) -> bool:
        """It stays in view while the player follows it, or seeks its goal by their own moves."""
        if self.rest(game) is not None:
            return True
        cursors = range(self.cursor, game.cursor)
        if self.lists_moves or not self._is_in(game) or len(cursors) > _MOST_STEPS_TO_A_GOAL:
            return False
        return not any(self.plan.goal.is_reached(game.position_at(cursor)) for cursor in cursors)

    def _is_in(self, game: Game) -> bool:
        return self.cursor <= game.cursor and game.position_at(self.cursor) == self.plan.start


class Coach(NamedTuple):
    findings: Findings
    request: Request | None = None
    # How often the player has asked to look further from this position.
    budget_level: int = 0
    # It outlasts a move, so that hints keep to one plan until it is done.
    shown_plan: ShownPlan | None = None
    # The position in their own game which the player has been told is lost.
    told_lost: Position | None = None

    @property
    def budget(self) -> int:
        return BUDGETS[self.budget_level]

    def without_request(self) -> "Coach":
        return self._replace(request=None, budget_level=0)

    def without_advice(self) -> "Coach":
        """For another activity, which must not be shown the plan of the last."""
        return self.without_request()._replace(shown_plan=None)
