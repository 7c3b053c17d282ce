"""The player's record: everything that is worked out from the entries of the log."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from functools import cached_property
from typing import Any, Protocol

from app.play.base.clock import LAST_INSTANT, Instant
from app.play.deals.deal import Deal, daily_query
from app.play.record.entries import GAME_PAGES, HELP_PAGES, fingerprint, page_of
from app.play.record.figures import streaks
from app.play.record.figures.groups import Group, Totals, sum_of
from app.play.record.figures.months import MicrosoftDeals, Month, best_by_query
from app.play.record.figures.rating import Rating, ratings_after
from app.play.record.figures.streaks import Streak
from app.play.record.figures.trend import Trend, trend_of
from app.play.record.notes import Notes
from app.play.record.results import DAYS_OF_GRACE, GameResult, graded

# Each reset of the statistics has a note of its own, so taking one back leaves the others.
RESET_NOTES = "reset/"


class Entries(Protocol):
    """The log, which reads a page only when it is first asked for."""

    def pages(self, prefix: str) -> list[str]: ...
    def entries(self, page: str) -> Sequence[Any]: ...
    def find(self, prefix: str, field: str, value: str) -> Sequence[Any]: ...


class Record:
    """Totals, ratings and streaks leave out the games that ended before `reset_at`.

    `in_play` are the saves that are not in the log yet. `summed` holds the months that an earlier
    record has summed, and is given the ones that this one sums.
    """

    def __init__(
        self,
        log: Entries,
        in_play: Sequence[GameResult],
        reset_at: Instant,
        summed: dict[str, Month],
    ) -> None:
        self._log, self._in_play, self._summed = log, in_play, summed
        self.reset_at = reset_at

    def games_of(self, query: str) -> list[GameResult]:
        """Every way that each game of a deal was taken, the last played first."""
        logged = self._log.find(GAME_PAGES, "query", query)
        saves = [*logged, *(save for save in self._in_play if save.query == query)]
        times = {cards: self.help_time(cards) for cards in {save.cards for save in saves} if cards}
        games = graded(saves, {cards: at for cards, at in times.items() if at is not None})
        found = (save for ways in games for save in ways)
        return sorted(found, key=lambda save: (save.at, save.game), reverse=True)

    def latest_save(self, save: GameResult) -> GameResult | None:
        """That save as the record now has it, or a later one that has gone on from it."""
        for other in self.games_of(save.query):
            is_older = other.at < save.at and save.includes(other)
            if other.game == save.game and other.includes(save) and not is_older:
                return other
        return None

    def games_with(self, cards: str) -> list[GameResult]:
        """Every save of the deal with this fingerprint, under whatever address."""
        logged = self._log.find(GAME_PAGES, "cards", cards)
        return [*logged, *(save for save in self._in_play if save.cards == cards)]

    def had_help(self, deal: Deal) -> bool:
        """Earlier releases noted some help only in the game that had it."""
        is_noted = self.help_time(fingerprint(deal.start)) is not None
        return is_noted or any(game.had_help for game in self.games_of(deal.query))

    def help_time(self, cards: str) -> Instant | None:
        """When help was first seen with the deal of this fingerprint."""
        return min((seen.at for seen in self._log.find(HELP_PAGES, "deal", cards)), default=None)

    def sum_months(self) -> Iterator[Month]:
        """Oldest first, and one at a time, so that a long record can be read between moves."""
        help_times: dict[str, Instant] = {}
        for page in self._log.pages(HELP_PAGES):
            for cards, at in self._log.entries(page):
                help_times[cards] = min(at, help_times.get(cards, at))
        in_play: dict[str, list[GameResult]] = {}
        for save in self._in_play:
            in_play.setdefault(page_of(save), []).append(save)
        played: set[str] = set()
        for page in sorted({*self._log.pages(GAME_PAGES), *in_play}):
            saves, month = (
                [*self._log.entries(page), *in_play.get(page, ())],
                self._summed.get(page),
            )
            if month is None or not month.is_summary_of(saves, help_times, played):
                month = self._summed[page] = Month(saves, help_times, played)
            played |= month.queries
            yield month

    @cached_property
    def months(self) -> list[Month]:
        return list(self.sum_months())

    def newest_first(self) -> Iterator[GameResult]:
        for month in reversed(self.months):
            yield from reversed(month.results)

    def find(self, game: str) -> GameResult | None:
        return next((month.by_game[game] for month in self.months if game in month.by_game), None)

    @cached_property
    def best(self) -> dict[str, GameResult]:
        """The best game of each daily and each pack deal that has been played, by its query."""
        return best_by_query(result for month in self.months for result in month.best.values())

    @cached_property
    def totals(self) -> dict[Group, Totals]:
        groups = {group for month in self._counted for group in month.totals}
        return {g: sum_of([m.totals[g] for m in self._counted if g in m.totals]) for g in groups}

    @cached_property
    def microsoft(self) -> MicrosoftDeals:
        columns = zip(*(month.microsoft for month in (Month(), *self.months)), strict=True)
        return MicrosoftDeals._make(set().union(*sets) for sets in columns)

    @cached_property
    def overall(self) -> Totals:
        return sum_of(list(self.totals.values()))

    @cached_property
    def ratings(self) -> list[Rating]:
        """After each rated game, oldest first."""
        ratings: list[Rating] = []
        for month in self._counted:
            ratings += ratings_after(ratings[-1] if ratings else Rating(), month.rated)
        return ratings

    @property
    def rating(self) -> Rating:
        return self.ratings[-1] if self.ratings else Rating()

    @cached_property
    def trend(self) -> Trend:
        months = reversed(self._counted)
        return trend_of(result for month in months for result in reversed(month.results))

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
    def rated_streak(self) -> Streak:
        """Of rated games, and of the strict play that came before them."""
        return streaks.clean_streak("".join(month.rated_outcomes for month in self._counted))

    def daily_streak(self, today: date) -> Streak:
        won = set().union(*(month.streak_days for month in self._counted))
        still_open = set().union(*(month.open_days for month in self.months))
        return streaks.daily_streak(won, still_open, today)

    def day_at_stake(self, today: date) -> date | None:
        """The daily that must be started today, or the streak ends. It reads only two deals."""
        day = today - timedelta(DAYS_OF_GRACE)
        before = self.games_of(daily_query(day - timedelta(1)))
        if not any(game.streak_day and game.counts_at >= self.reset_at for game in before):
            return None
        return None if any(game.streak_day for game in self.games_of(daily_query(day))) else day

    def has_won(self, query: str) -> bool:
        """Of a daily or a pack deal."""
        return query in self.best and self.best[query].is_win

    def streak_resting_on(self, result: GameResult) -> int:
        """The length of the `win_streak` that giving this game up would end, or 0."""
        for later in self.newest_first():
            outcome = streaks.outcome_of(later)
            if later.game == result.game:
                return self.win_streak.current if outcome == streaks.UNFINISHED else 0
            if outcome not in ("", streaks.UNFINISHED, streaks.SOLVER_FINISHED):
                break
        return 0

    @cached_property
    def _counted(self) -> list[Month]:
        start = self.reset_at
        return [
            month
            if month.counts_at[0] >= start
            else Month([result for result in month.results if result.counts_at >= start])
            for month in self.months
            if month.results and month.counts_at[-1] >= start
        ]

    @cached_property
    def _outcomes(self) -> str:
        return "".join(month.outcomes for month in self._counted)


def reset_time(notes: Notes) -> Instant:
    """The latest reset of the statistics that has not been taken back, or 0."""
    times = (note.value for name, note in notes.items() if name.startswith(RESET_NOTES))
    return max((at for at in times if type(at) is int and 0 < at < LAST_INSTANT), default=0)
