"""How one game turned out."""

from datetime import date
from typing import Literal, NamedTuple

from app.play.base.clock import Instant, day_of
from app.play.deals.deal import day_in

# A daily counts for the streak if it is started on its date, or this many days later.
DAYS_OF_GRACE = 1

Grade = Literal["clean", "unaided", "helped"]


class HelpUsed(NamedTuple):
    """The help that a game has had from the solver."""

    hints: int = 0
    rewinds: int = 0
    indicator: bool = False
    review: bool = False
    nudges: int = 0
    # The solver made the last move that there was to choose.
    played_out: bool = False


class Takebacks(NamedTuple):
    undos: int = 0
    restarts: int = 0


class GameResult(NamedTuple):
    """A game goes on record at its first move, and its first win completes the result.

    `takebacks` is None for a game from before they were counted.
    """

    id: str
    mode: str
    query: str
    started_at: Instant
    won: bool = False
    moves: int = 0
    seconds: int = 0
    par: int | None = None
    help_used: HelpUsed = HelpUsed()
    takebacks: Takebacks | None = None
    discarded: bool = False

    @property
    def grade(self) -> Grade:
        """What kind of win it was."""
        if any(self.help_used):
            return "helped"
        return "unaided" if self.takebacks is None or any(self.takebacks) else "clean"

    @property
    def day_in_time(self) -> date | None:
        """The date of a daily that was started soon enough to count for the streak."""
        day = day_in(self.query)
        return day if day and 0 <= (day_of(self.started_at) - day).days <= DAYS_OF_GRACE else None

    @property
    def streak_day(self) -> date | None:
        """The day that it adds to the streak of dailies, if it adds one."""
        return self.day_in_time if self.won and not self.help_used.played_out else None


def merge_results(known: GameResult, arriving: GameResult) -> GameResult:
    """Two accounts of one game. Its first win stands, though a par may be filled in later."""
    if known.won:
        return known if known.par or not arriving.par else known._replace(par=arriving.par)
    return arriving if arriving.won or (arriving.discarded and not known.discarded) else known


def ranking(result: GameResult) -> tuple[bool, bool, bool, int]:
    """Orders the games of one deal: a win is better, then one with less help, then a shorter."""
    return result.won, not result.help_used.played_out, not any(result.help_used), -result.moves
