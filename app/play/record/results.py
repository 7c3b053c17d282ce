"""How a game stood when it was saved, and which of its saves still matter."""

from collections.abc import Iterable, Iterator, Mapping, Set
from datetime import date
from typing import Literal, NamedTuple

from app.play.base.clock import Instant, day_of
from app.play.deals.deal import day_in

# A daily counts for the streak if it is started on its date, or this many days later.
DAYS_OF_GRACE = 1

# A clean win had no undo or help, and an unaided one had no help.
Grade = Literal["clean", "unaided", "helped"]


class GameResult(NamedTuple):
    """One save of a game. The first win fixes `won_at`, `moves`, `elapsed` and the undos."""

    # The id that every save of one game shares, on any device.
    game: str
    mode: str
    query: str
    started_at: Instant
    # When anything but the clock last changed.
    at: Instant = 0
    # The deal's `fingerprint`. An earlier release's wins have none, and so keep their grades.
    cards: str = ""
    # Only a daily or a pack deal has these, since its query does not tell its cards.
    board: str = ""
    tier: str = ""
    par: int | None = None
    # Every line that was played, as `Game.to_text` writes them.
    tree: str = ""
    cards_home: int = 0
    # Milliseconds of play.
    elapsed: int = 0
    won_at: Instant = 0
    moves: int = 0
    # Which line of the tree is the first win, unless an earlier release has not kept it.
    winning_line: int | None = None
    undos: int = 0
    restarts: int = 0
    undos_unknown: bool = False
    # It was given up or ran out of moves. It may have been undone and won since.
    lost: bool = False
    # `given_up` and `proved_lost` last only until the game is taken up again.
    given_up: bool = False
    proved_lost: bool = False
    discarded: bool = False
    solver_finished: bool = False
    # It is rated: it allows no undo or help, and leaving it loses. The strict games of formats 1
    # and 2 have no `level`, and so count only in the streak.
    strict: bool = False
    level: str = ""
    # A custom board counts in no streak.
    unranked: bool = False
    # What was known when it was saved. `graded` adds what the whole record knows.
    had_help: bool = False
    is_repeat: bool = False
    # The statistics' reset that it was played after, if a wrong clock dated that in the future.
    after_reset: Instant = 0

    @property
    def won(self) -> bool:
        """Whether every card got home, whoever made the moves."""
        return self.won_at > 0

    @property
    def is_win(self) -> bool:
        return self.won and not self.solver_finished

    @property
    def is_lost(self) -> bool:
        return (self.lost or self.proved_lost) and not self.won

    @property
    def is_rated(self) -> bool:
        """Whether it is a rated game that is still open."""
        return self.strict and not (self.won or self.lost)

    @property
    def seconds(self) -> int:
        return self.elapsed // 1000

    @property
    def ended_at(self) -> Instant:
        return self.won_at or self.at

    @property
    def counts_at(self) -> Instant:
        """The moment that decides whether it came before or after a reset of the statistics."""
        return max(self.ended_at, self.after_reset)

    @property
    def grade(self) -> Grade:
        """What kind of win it was."""
        if self.had_help:
            return "helped"
        went_back = self.undos or self.restarts or self.undos_unknown or self.lost
        return "unaided" if went_back else "clean"

    @property
    def outcome(self) -> str:
        """A win's grade, or else "solver", "lost", "discarded" or "unfinished"."""
        if self.won:
            return self.grade if self.is_win else "solver"
        return "lost" if self.is_lost else "discarded" if self.discarded else "unfinished"

    @property
    def day_in_time(self) -> date | None:
        """The date of a daily that was started soon enough to count for the streak."""
        day = day_in(self.query)
        return day if day and 0 <= (day_of(self.started_at) - day).days <= DAYS_OF_GRACE else None

    @property
    def streak_day(self) -> date | None:
        """The day that it adds to the streak of dailies, if it adds one."""
        return self.day_in_time if self.is_win else None

    def includes(self, other: "GameResult") -> bool:
        """Whether this save has every move and every ending that another of the game has."""
        if other.won and (
            not self.won or (self.moves, self.seconds) != (other.moves, other.seconds)
        ):
            return False
        if other.lost > self.lost or other.solver_finished > self.solver_finished:
            return False
        # A line only ever grows at its end, and a new line is written after the older ones.
        ours, theirs = self.tree.split("~")[:-1], other.tree.split("~")[:-1]
        pairs = zip(ours, theirs, strict=False)
        return len(ours) >= len(theirs) and all(f"{a}.".startswith(f"{b}.") for a, b in pairs)

    def replaces(self, other: "GameResult") -> bool:
        """Whether this is a later save of the same game. Every device breaks a tie alike."""
        return self.includes(other) and (not other.includes(self) or _age(self) > _age(other))


def graded(
    saves: Iterable[GameResult], help_times: Mapping[str, Instant], played_before: Set[str] = set()
) -> Iterator[list[GameResult]]:
    """Each game, oldest first, as the saves that no other replaces. The one that counts is first.

    A game has several only if two windows or devices took it different ways.
    """
    by_game: dict[str, list[GameResult]] = {}
    for save in sorted(saves, key=lambda save: (save.started_at, save.game)):
        by_game.setdefault(save.game, []).append(save)
    played: set[str] = set()
    for found in by_game.values():
        if len(found) > 1:
            latest = {save for save in found if not any(other.replaces(save) for other in found)}
            found = sorted(latest, key=_precedence, reverse=True)
        query = found[0].query
        is_repeat = query in played or query in played_before
        played.add(query)
        yield [_marked(save, help_times.get(save.cards), is_repeat) for save in found]


def ranking(result: GameResult) -> tuple[bool, bool, bool, int]:
    """Orders the games of one deal: a win is better, then one with less help, then a shorter."""
    return result.is_win, result.won, not result.had_help, -result.moves


def _marked(save: GameResult, help_at: Instant | None, is_repeat: bool) -> GameResult:
    if help_at is not None and help_at <= save.ended_at:
        save = save._replace(had_help=True)
    return save._replace(is_repeat=True) if is_repeat else save


def _age(save: GameResult) -> tuple[object, ...]:
    return save.at, save.elapsed, save.had_help, repr(save)


def _precedence(save: GameResult) -> tuple[object, ...]:
    """The first win is the game's result. Failing that, any ending is."""
    return save.is_win, save.won, -save.won_at, save.is_lost, not save.discarded, _age(save)
