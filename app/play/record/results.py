"""The player's results, and what they add up to."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from app.play.base.clock import Instant, day_of
from app.play.deals.deal import daily_query
from app.play.deals.kinds import KINDS


class Aids(NamedTuple):
    """The help that a game has had from the solver."""

    hints: int = 0
    rewinds: int = 0
    indicator: bool = False
    review: bool = False
    nudges: int = 0
    # The solver made the last move that there was to choose.
    played_out: bool = False


class GameResult(NamedTuple):
    """One attempt at a deal. It goes on record at the first move, and is completed by a win."""

    attempt: str
    mode: str
    query: str
    dealt_at: Instant
    won: bool = False
    moves: int = 0
    seconds: int = 0
    par: int | None = None
    aids: Aids = Aids()

    @property
    def extends_streak(self) -> bool:
        return self.won and self.query == daily_query(day_of(self.dealt_at))


class Heading(NamedTuple):
    """Enough of a save to list it, without replaying its moves."""

    saved_at: int
    query: str
    title: str
    elapsed: int
    in_progress: bool


class Record(NamedTuple):
    """Every result, oldest first, and every save, the last played first."""

    results: Sequence[GameResult] = ()
    saves: Sequence[Heading] = ()


class Tally(NamedTuple):
    played: int
    won: int
    fewest_moves: int | None
    fewest_seconds: int | None


def merged(known: Iterable[GameResult], arriving: Iterable[GameResult]) -> list[GameResult]:
    """Each attempt once. Its first win stands, though a par worked out later may be filled in."""
    results = {result.attempt: result for result in known}
    for result in arriving:
        kept = results.get(result.attempt)
        if kept is None or (result.won and not kept.won):
            results[result.attempt] = result
        elif kept.won and kept.par is None:
            results[result.attempt] = kept._replace(par=result.par)
    return sorted(results.values(), key=lambda result: (result.dealt_at, result.attempt))


def tally(results: Sequence[GameResult]) -> Tally:
    wins = [result for result in results if result.won]
    moves = min((win.moves for win in wins), default=None)
    return Tally(len(results), len(wins), moves, min((win.seconds for win in wins), default=None))


def tallies_by_mode(results: Sequence[GameResult]) -> dict[str, Tally]:
    by_mode: dict[str, list[GameResult]] = {mode: [] for mode in KINDS}
    for result in results:
        by_mode[result.mode].append(result)
    return {mode: tally(played) for mode, played in by_mode.items() if played}


def streaks(results: Sequence[GameResult], today: date) -> tuple[int, int]:
    """The current and the longest run of dailies. Today is not missed until it is over."""
    one_day = timedelta(1)
    run_ending: dict[date, int] = {}
    for day in sorted({day_of(result.dealt_at) for result in results if result.extends_streak}):
        run_ending[day] = run_ending.get(day - one_day, 0) + 1
    current = run_ending.get(today) or run_ending.get(today - one_day, 0)
    return current, max(run_ending.values(), default=0)


def best_by_query(results: Sequence[GameResult]) -> dict[str, GameResult]:
    """For each deal that has been played, its shortest win, or else an unfinished attempt."""
    worst_first = sorted(results, key=lambda result: (result.won, -result.moves))
    return {result.query: result for result in worst_first}
