"""What the player has asked of the coach, and what the coach remembers between requests."""

from typing import NamedTuple

from app.play.coach.findings import BUDGETS, Findings
from app.play.coach.lines import Line, card_move_of
from app.play.coach.plans import Plan, PlanGoal
from engine.game import Game
from engine.position import Position

# A goal that has not been met after this many steps has been given up.
_MOST_STEPS_TO_A_GOAL = 20


class Hint(NamedTuple):
    """Show the next move. With `play_when_known`, it was asked for twice and is made at once."""

    play_when_known: bool = False


class PlayOut(NamedTuple):
    """Play the solver's line a move at a time, to the win or `until` a goal is met."""

    until: PlanGoal | None = None


class ShowGoal(NamedTuple):
    """Show the next goal, and no move. With `is_offer_taken`, Hint has just been set to do so."""

    is_offer_taken: bool = False


class ExplainLoss(NamedTuple):
    """Explain a lost position. `page` counts through the cards that can never go home."""

    page: int = 0


Request = Hint | PlayOut | ShowGoal | ExplainLoss


class ShownGoal(NamedTuple):
    """A goal that the player was given in the position `origin`, at `cursor` in their game.

    `moves` are those that a hint listed for it. They are empty if only the goal was named.
    """

    goal: PlanGoal
    origin: Position
    cursor: int
    moves: Line = ()

    def is_current(self, game: Game) -> bool:
        """It stays in view while the player works on it, up to the move that meets it."""
        if not 0 <= game.cursor - self.cursor <= _MOST_STEPS_TO_A_GOAL:
            return False
        earlier = (game.position_at(cursor) for cursor in range(self.cursor, game.cursor))
        is_same_game = game.position_at(self.cursor) == self.origin
        is_following = not self.moves or self.moves_made(game) is not None
        return is_same_game and is_following and not any(map(self.goal.is_met, earlier))

    def moves_made(self, game: Game) -> int | None:
        """How many of the listed moves have been made, or None if the player has made another."""
        cursors = range(self.cursor, game.cursor)
        made = tuple(card_move_of(game.position_at(at), game.steps[at].moves[0]) for at in cursors)
        return len(made) if made == self.moves[: len(made)] else None


class Coach(NamedTuple):
    findings: Findings
    request: Request | None = None
    # How often the player has asked to look further from this position.
    budget_level: int = 0
    # The last plan that was given. It outlasts a move, so that hints keep to one goal.
    plan: Plan | None = None
    shown_goal: ShownGoal | None = None
    # The position in their own game which the player has been told is lost.
    told_lost: Position | None = None
    # Where a hint, and a goal alone, were last counted as help.
    last_hinted: Position | None = None
    last_nudged: Position | None = None

    @property
    def budget(self) -> int:
        return BUDGETS[self.budget_level]

    def without_request(self) -> "Coach":
        return self._replace(request=None, budget_level=0)

    def without_advice(self) -> "Coach":
        """For another activity, which must not be shown the goal of the last."""
        return self.without_request()._replace(plan=None, shown_goal=None)
