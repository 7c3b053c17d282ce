"""What the player has asked of the coach."""

from typing import NamedTuple

from app.play.base.clock import Instant
from app.play.coach.findings import BUDGETS, Findings
from app.play.coach.plans import Aim, Plan
from engine.game import Game
from engine.position import Position

# A goal that has not been met after this many steps has been given up.
_GOAL_LIFE = 20


class Hint(NamedTuple):
    """Show the next move. With `play_when_known`, it was asked for twice and is made at once."""

    play_when_known: bool = False


class PlayOut(NamedTuple):
    """Play the line a move at a time, to its end or `until` an aim is met.

    `next_move_at` is None while it is paused.
    """

    next_move_at: Instant | None
    until: Aim | None = None


class Nudge:
    """Show the next goal, and no move. It is no tuple, since an empty one would be false."""


class Why(NamedTuple):
    """Explain a lost position. `page` counts through the cards that can never go home."""

    page: int = 0


Request = Hint | PlayOut | Nudge | Why


class Errand(NamedTuple):
    """An aim that the player was given at `cursor`, in the position `origin`."""

    aim: Aim
    origin: Position
    cursor: int

    def stands_in(self, game: Game) -> bool:
        """It stays in view while the player works on it, up to the move that meets it."""
        if not 0 <= game.cursor - self.cursor <= _GOAL_LIFE:
            return False
        earlier = (game.position_at(cursor) for cursor in range(self.cursor, game.cursor))
        is_same_game = game.position_at(self.cursor) == self.origin
        return is_same_game and not any(map(self.aim.is_met, earlier))


class Coach(NamedTuple):
    """`reach` counts how often the player has asked to look further from this position.

    `plan` is the last that was given. It outlasts a move, so that hints keep to one goal.
    """

    findings: Findings
    request: Request | None = None
    reach: int = 0
    plan: Plan | None = None
    errand: Errand | None = None

    @property
    def budget(self) -> int:
        return BUDGETS[self.reach]

    def without_request(self) -> "Coach":
        return self._replace(request=None, reach=0)
