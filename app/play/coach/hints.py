"""What the player has asked of the coach."""

from typing import NamedTuple

from app.play.base.clock import Instant
from app.play.coach.findings import BUDGETS, Findings


class Hint(NamedTuple):
    """Show the next move. With `play_when_known`, it was asked for twice and is made at once."""

    play_when_known: bool = False


class PlayOut(NamedTuple):
    """Play the whole line, a move at a time. `next_move_at` is None while it is paused."""

    next_move_at: Instant | None


class Coach(NamedTuple):
    """`reach` counts how often the player has asked to look further from this position."""

    findings: Findings
    request: Hint | PlayOut | None = None
    reach: int = 0

    @property
    def budget(self) -> int:
        return BUDGETS[self.reach]
