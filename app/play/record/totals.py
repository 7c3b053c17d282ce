"""The whole record, and what it adds up to.

Each month is summed once, so a new result costs a month's work however long the record is.
"""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import cached_property
from typing import NamedTuple

from app.play.record import streaks
from app.play.record.results import GameResult, merge_results, ranking
from app.play.record.saves import SavedGame
from app.play.record.streaks import Streak
from dailies.schedule import PACKS

_PUBLISHED_MODES = {"daily", *PACKS}


class Totals(NamedTuple):
    """The bests are of wins with no help. Of two that are equal, the earlier holds the best."""

    played: int = 0
    won: int = 0
    shortest: GameResult | None = None
    fastest: GameResult | None = None


class Month:
    """The games that were started in one month, oldest first."""

    def __init__(self, results: Iterable[GameResult]) -> None:
        self.results = sorted(results, key=lambda result: (result.started_at, result.id))
        self.by_id = {result.id: result for result in self.results}
        self.outcomes = "".join(map(streaks.outcome_of, self.results))
        published = [result for result in self.results if result.mode in _PUBLISHED_MODES]
        self.best = _best_by_query(published)
        self.streak_days = {day for result in published if (day := result.streak_day)}
        wins = [result for result in self.results if result.won and not result.help_used.played_out]
        self.over_par = [win.moves - win.par for win in wins if win.par]
        by_mode: dict[str, list[GameResult]] = {}
        for result in self.results:
            by_mode.setdefault(result.mode, []).append(result)
        self.totals_by_mode = {mode: _tally(played) for mode, played in by_mode.items()}

    def holds(self, result: GameResult) -> bool:
        """Whether the result would add nothing."""
        known = self.by_id.get(result.id)
        return known is not None and (known == result or merge_results(known, result) == known)


class Record:
    """`months` are oldest first, and `saves` the last played first."""

    def __init__(self, months: Sequence[Month] = (), saves: Sequence[SavedGame] = ()) -> None:
        self.months = months
        self.saves = saves

    def newest_first(self) -> Iterator[GameResult]:
        for month in reversed(self.months):
            yield from reversed(month.results)

    def find(self, result_id: str) -> GameResult | None:
        return next((m.by_id[result_id] for m in self.months if result_id in m.by_id), None)

    @cached_property
    def best(self) -> dict[str, GameResult]:
        """The best game of each daily and each pack deal that has been played, by its query."""
        return _best_by_query(result for month in self.months for result in month.best.values())

    @cached_property
    def totals_by_mode(self) -> dict[str, Totals]:
        """By mode."""
        modes = {mode for month in self.months for mode in month.totals_by_mode}
        return {
            mode: _sum([m.totals_by_mode.get(mode, Totals()) for m in self.months])
            for mode in modes
        }

    @cached_property
    def overall(self) -> Totals:
        return _sum(list(self.totals_by_mode.values()))

    @cached_property
    def outcomes(self) -> str:
        return "".join(month.outcomes for month in self.months)

    @cached_property
    def streak_days(self) -> set[date]:
        return set().union(*(month.streak_days for month in self.months))

    @cached_property
    def over_par(self) -> list[int]:
        """Moves over par in each win that the player finished, oldest first."""
        return [margin for month in self.months for margin in month.over_par]

    @property
    def win_streak(self) -> Streak:
        return streaks.win_streak(self.outcomes)

    @property
    def clean_streak(self) -> Streak:
        return streaks.clean_streak(self.outcomes)

    def daily_streak(self, today: date) -> Streak:
        unfinished = (save.result for save in self.saves if save.is_unfinished)
        days = {day for result in unfinished if result and (day := result.day_in_time)}
        return streaks.daily_streak(self.streak_days, days, today)

    def day_at_stake(self, today: date) -> date | None:
        return streaks.day_at_stake(self.streak_days, today)

    def has_won(self, query: str) -> bool:
        return query in self.best and self.best[query].won

    def streak_resting_on(self, result: GameResult) -> int:
        """The length of the streak of wins that giving this game up would end, or 0."""
        for later in self.newest_first():
            if later.id == result.id:
                return 0 if later.won else self.win_streak.current
            if streaks.outcome_of(later) not in (streaks.UNFINISHED, streaks.PLAYED_OUT):
                break
        return 0


def _best_by_query(results: Iterable[GameResult]) -> dict[str, GameResult]:
    best: dict[str, GameResult] = {}
    for result in results:
        if result.query not in best or ranking(result) > ranking(best[result.query]):
            best[result.query] = result
    return best


def _tally(results: Sequence[GameResult]) -> Totals:
    wins = [result for result in results if result.won]
    unhelped = [win for win in wins if not any(win.help_used)]
    return _with_bests(len(results), len(wins), unhelped)


def _sum(totals_by_mode: Sequence[Totals]) -> Totals:
    bests = [best for tally in totals_by_mode for best in (tally.shortest, tally.fastest) if best]
    return _with_bests(
        sum(t.played for t in totals_by_mode), sum(t.won for t in totals_by_mode), bests
    )


def _with_bests(played: int, won: int, wins: Sequence[GameResult]) -> Totals:
    shortest = min(wins, key=lambda win: (win.moves, win.started_at), default=None)
    fastest = min(wins, key=lambda win: (win.seconds, win.started_at), default=None)
    return Totals(played, won, shortest, fastest)
