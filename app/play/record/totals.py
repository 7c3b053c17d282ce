"""The whole record, and what it adds up to.

Each month is summed once, so a new result costs a month's work however long the record is.
"""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import cached_property
from typing import NamedTuple

from app.play.base.clock import LAST_INSTANT, Instant
from app.play.deals.rule_sets import ALL_PACKS
from app.play.record import streaks
from app.play.record.groups import Group, Totals, group_of, sum_of, totals_of
from app.play.record.notes import Notes
from app.play.record.results import GameResult, merge_results, ranking
from app.play.record.saves import SavedGame
from app.play.record.streaks import Streak

_PUBLISHED_MODES = {"daily", *ALL_PACKS}
# The note that holds the moment from which the statistics count.
RESET_NOTE = "statistics-reset-at"
# In a month's `form`, a win from before undos were counted.
_UNKNOWN = "?"
_LAST_WINDOWS_DEAL = 32_000


class MicrosoftDeals(NamedTuple):
    """The numbers that have been played with four cells. One may be in more than one set."""

    won: set[int]
    lost: set[int]
    started: set[int]


class Month:
    """The games that were started in one month, oldest first."""

    def __init__(self, results: Iterable[GameResult]) -> None:
        self.results = sorted(results, key=lambda result: (result.started_at, result.id))
        self.by_id = {result.id: result for result in self.results}
        self.queries = {result.query for result in self.results}
        self.outcomes = "".join(map(streaks.outcome_of, self.results))
        self.strict_outcomes = "".join(
            streaks.strict_outcome_of(r) for r in self.results if r.marks.strict
        )
        self.form = "".join(map(_form_of, self.results))
        published = [result for result in self.results if result.mode in _PUBLISHED_MODES]
        self.best = _best_by_query(published)
        self.streak_days = {day for result in published if (day := result.streak_day)}
        self.microsoft = _microsoft_deals(self.results)
        grouped: dict[Group, list[GameResult]] = {}
        for result in self.results:
            grouped.setdefault(group_of(result), []).append(result)
        self.totals = {group: totals_of(played) for group, played in grouped.items()}

    def holds(self, result: GameResult) -> bool:
        """Whether the result would add nothing."""
        known = self.by_id.get(result.id)
        return known is not None and (known == result or merge_results(known, result) == known)


class Record:
    """`months` are oldest first, and `saves` the last played first.

    Totals, form and streaks leave out the games that were started before `reset_at`.
    """

    def __init__(
        self, months: Sequence[Month] = (), saves: Sequence[SavedGame] = (), reset_at: Instant = 0
    ) -> None:
        self.months = months
        self.saves = saves
        self.reset_at = reset_at

    def newest_first(self) -> Iterator[GameResult]:
        for month in reversed(self.months):
            yield from reversed(month.results)

    def find(self, result_id: str) -> GameResult | None:
        return next((m.by_id[result_id] for m in self.months if result_id in m.by_id), None)

    def games_of(self, query: str) -> list[GameResult]:
        months = (month for month in self.months if query in month.queries)
        return [result for month in months for result in month.results if result.query == query]

    @cached_property
    def best(self) -> dict[str, GameResult]:
        """The best game of each daily and each pack deal that has been played, by its query."""
        return _best_by_query(result for month in self.months for result in month.best.values())

    @cached_property
    def totals(self) -> dict[Group, Totals]:
        groups = {group for month in self._counted for group in month.totals}
        return {g: sum_of([m.totals[g] for m in self._counted if g in m.totals]) for g in groups}

    @cached_property
    def microsoft(self) -> MicrosoftDeals:
        each_month = (month.microsoft for month in self.months)
        columns = zip(_microsoft_deals(()), *each_month, strict=True)
        return MicrosoftDeals._make(set().union(*sets) for sets in columns)

    @cached_property
    def overall(self) -> Totals:
        return sum_of(list(self.totals.values()))

    @cached_property
    def form(self) -> list[bool]:
        """For each first attempt at a deal, oldest first, whether it was a clean win.

        The latest game is left out while it is unfinished. Any earlier one was not won.
        """
        known = "".join(month.form for month in self._counted).rpartition(_UNKNOWN)[2]
        return [outcome == streaks.CLEAN for outcome in known.removesuffix(streaks.UNFINISHED)]

    @cached_property
    def streak_days(self) -> set[date]:
        """The dates of all the dailies that were won in time, before a reset too."""
        return set().union(*(month.streak_days for month in self.months))

    @property
    def win_streak(self) -> Streak:
        return streaks.win_streak(self._outcomes)

    @property
    def clean_streak(self) -> Streak:
        return streaks.clean_streak(self._outcomes)

    @property
    def strict_streak(self) -> Streak:
        return streaks.clean_streak("".join(month.strict_outcomes for month in self._counted))

    def daily_streak(self, today: date) -> Streak:
        unfinished = (save.result for save in self.saves if not save.is_won)
        days = {day for result in unfinished if result and (day := result.day_in_time)}
        return streaks.daily_streak(self._counted_days, days, today)

    def day_at_stake(self, today: date) -> date | None:
        day = streaks.day_at_stake(self._counted_days, today)
        return None if day in self.streak_days else day

    def has_won(self, query: str) -> bool:
        return query in self.best and self.best[query].is_win

    def streak_resting_on(self, result: GameResult) -> int:
        """The length of the streak of wins that giving this game up would end, or 0."""
        for later in self.newest_first():
            outcome = streaks.outcome_of(later)
            if later.id == result.id:
                return self.win_streak.current if outcome == streaks.UNFINISHED else 0
            if outcome not in ("", streaks.UNFINISHED, streaks.PLAYED_OUT):
                break
        return 0

    @cached_property
    def _counted(self) -> list[Month]:
        start = self.reset_at
        months = (m for m in self.months if m.results and m.results[-1].started_at >= start)
        return [
            month
            if month.results[0].started_at >= start
            else Month(r for r in month.results if r.started_at >= start)
            for month in months
        ]

    @cached_property
    def _outcomes(self) -> str:
        return "".join(month.outcomes for month in self._counted)

    @cached_property
    def _counted_days(self) -> set[date]:
        return set().union(*(month.streak_days for month in self._counted))


def reset_time(notes: Notes) -> Instant:
    """When the statistics were last reset, or 0."""
    value = notes[RESET_NOTE].value if RESET_NOTE in notes else None
    return value if type(value) is int and 0 < value < LAST_INSTANT else 0


def _microsoft_deals(results: Iterable[GameResult]) -> MicrosoftDeals:
    deals = MicrosoftDeals(set(), set(), set())
    for result in results:
        number = result.query.removeprefix("ms=")
        if number.isdecimal() and len(number) <= 5 and int(number) <= _LAST_WINDOWS_DEAL:
            is_lost = result.marks.lost or result.won or result.discarded
            (deals.won if result.is_win else deals.lost if is_lost else deals.started).add(
                int(number)
            )
    return deals


def _form_of(result: GameResult) -> str:
    if result.mode == "custom" or result.marks.repeat:
        return ""
    return _UNKNOWN if result.won and result.takebacks is None else streaks.outcome_of(result)


def _best_by_query(results: Iterable[GameResult]) -> dict[str, GameResult]:
    best: dict[str, GameResult] = {}
    for result in results:
        if result.query not in best or ranking(result) > ranking(best[result.query]):
            best[result.query] = result
    return best
