"""How one game turned out, and how two accounts of the same game are merged."""

from datetime import date
from typing import Literal, NamedTuple

from app.play.base.clock import Instant, day_of
from app.play.deals.deal import day_in

# A daily counts for the streak if it is started on its date, or this many days later.
DAYS_OF_GRACE = 1

# A clean win had no undo or help, and an unaided one had no help.
Grade = Literal["clean", "unaided", "helped"]


class HelpUsed(NamedTuple):
    """The help that a game has had from the solver."""

    hints: int = 0
    rewinds: int = 0
    # The warning of a loss was switched on.
    indicator: bool = False
    review: bool = False
    # A goal was named, with no move.
    nudges: int = 0
    # The solver made the last move that there was to choose.
    played_out: bool = False


class Takebacks(NamedTuple):
    undos: int = 0
    restarts: int = 0


class Marks(NamedTuple):
    """What else is known of a game. Once a mark is set, nothing takes it off."""

    # It was given up or ran out of moves. It may have been undone and won since.
    lost: bool = False
    # The deal, or a copy of one of its positions, had been played before.
    repeat: bool = False
    # Help with the deal was seen before the game ended, and is not in its `help_used`.
    other_help: bool = False
    # It was begun with the setting for strict play.
    strict: bool = False
    # It was a custom board, and so counts in no streak.
    unranked: bool = False


NO_MARKS = Marks()


class GameResult(NamedTuple):
    """A game goes on record at its first move, and its first win completes the result.

    `won` means only that every card got home. `takebacks` is None until then, and for a game
    from before they were counted.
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
    marks: Marks = NO_MARKS

    @property
    def is_win(self) -> bool:
        """Whether the player won it. A game that the solver finished is not a win."""
        return self.won and not self.help_used.played_out

    @property
    def is_lost(self) -> bool:
        return self.marks.lost and not self.won

    @property
    def is_strict(self) -> bool:
        """Whether it was begun under strict play, and is not yet won or lost."""
        return self.marks.strict and not (self.won or self.marks.lost)

    @property
    def had_help(self) -> bool:
        return self.marks.other_help or any(self.help_used)

    @property
    def grade(self) -> Grade:
        """What kind of win it was."""
        if self.had_help:
            return "helped"
        is_clean = self.takebacks is not None and not any(self.takebacks) and not self.marks.lost
        return "clean" if is_clean else "unaided"

    @property
    def day_in_time(self) -> date | None:
        """The date of a daily that was started soon enough to count for the streak."""
        day = day_in(self.query)
        return day if day and 0 <= (day_of(self.started_at) - day).days <= DAYS_OF_GRACE else None

    @property
    def streak_day(self) -> date | None:
        """The day that it adds to the streak of dailies, if it adds one."""
        return self.day_in_time if self.is_win else None

    def marked(self, **marks: bool) -> "GameResult":
        return self._replace(marks=self.marks._replace(**marks))


def merge_results(one: GameResult, other: GameResult) -> GameResult:
    """Two accounts of one game, in either order. The win that came sooner on its clock stands."""
    kept = min(
        one,
        other,
        key=lambda r: (
            not r.won,
            not r.discarded,
            r.seconds,
            r.moves,
            r.help_used,
            r.takebacks or (),
        ),
    )
    par = min(filter(None, (one.par, other.par)), default=None)
    return kept._replace(par=par, marks=Marks._make(map(max, one.marks, other.marks)))


def ranking(result: GameResult) -> tuple[bool, bool, bool, int]:
    """Orders the games of one deal: a win is better, then one with less help, then a shorter."""
    return result.is_win, result.won, not result.had_help, -result.moves
