"""What the games of one month add up to. A new result then costs only a month's work."""

from collections.abc import Iterable, Mapping, Sequence, Set
from typing import NamedTuple

from app.play.base.clock import Instant
from app.play.deals.rule_sets import ALL_PACKS
from app.play.record.figures import streaks
from app.play.record.figures.groups import Group, group_of, totals_of
from app.play.record.results import GameResult, graded, ranking
from dailies.level_ratings import LEVEL_RATINGS

_PUBLISHED_MODES = {"daily", *ALL_PACKS}
LAST_WINDOWS_DEAL = 32_000


class MicrosoftDeals(NamedTuple):
    """The numbers that have been played with four cells. One may be in more than one set."""

    won: set[int]
    lost: set[int]
    started: set[int]


class Month:
    """`results` has each game once, oldest first. `history` has every way that each was taken."""

    def __init__(
        self,
        saves: Sequence[GameResult] = (),
        help_times: Mapping[str, Instant] = {},
        played_before: Set[str] = set(),
    ) -> None:
        games = list(graded(saves, help_times, played_before))
        self.results = results = [ways[0] for ways in games]
        self.history = [save for ways in games for save in reversed(ways)]
        self.unfinished = [save for save in self.history if save.outcome == "unfinished"]
        self.by_game = {result.game: result for result in results}
        self.queries = {result.query for result in results}
        self.counts_at = sorted(result.counts_at for result in results)
        self.outcomes = "".join(map(streaks.outcome_of, results))
        self.rated_outcomes = "".join(streaks.rated_outcome_of(r) for r in results if r.strict)
        self.rated = tuple(
            (result.level, result.outcome == "clean")
            for result in results
            if result.level in LEVEL_RATINGS and (result.discarded or not result.is_rated)
        )
        published = [result for result in results if result.mode in _PUBLISHED_MODES]
        self.best = best_by_query(published)
        self.won_without_help = {r.query for r in published if r.is_win and not r.had_help}
        self.streak_days = {day for result in published if (day := result.streak_day)}
        still_open = (r for r in published if r.tree and not (r.won or r.discarded))
        self.open_days = {day for result in still_open if (day := result.day_in_time)}
        self.microsoft = _microsoft_deals(results)
        grouped: dict[Group, list[GameResult]] = {}
        for result in results:
            grouped.setdefault(group_of(result), []).append(result)
        self.totals = {group: totals_of(played) for group, played in grouped.items()}
        self._cards = {save.cards for save in saves}
        self._source = self._source_in(saves, help_times, played_before)

    def is_summary_of(
        self,
        saves: Sequence[GameResult],
        help_times: Mapping[str, Instant],
        played_before: Set[str],
    ) -> bool:
        return self._source == self._source_in(saves, help_times, played_before)

    def _source_in(
        self,
        saves: Sequence[GameResult],
        help_times: Mapping[str, Instant],
        played_before: Set[str],
    ) -> tuple[object, ...]:
        """All that the month's figures depend on."""
        helped = {cards: help_times[cards] for cards in help_times.keys() & self._cards}
        return saves, helped, self.queries & played_before


def best_by_query(results: Iterable[GameResult]) -> dict[str, GameResult]:
    best: dict[str, GameResult] = {}
    for result in results:
        if result.query not in best or ranking(result) > ranking(best[result.query]):
            best[result.query] = result
    return best


def _microsoft_deals(results: Iterable[GameResult]) -> MicrosoftDeals:
    deals = MicrosoftDeals(set(), set(), set())
    for result in results:
        number = result.query.removeprefix("ms=")
        if number.isdecimal() and len(number) <= 5 and int(number) <= LAST_WINDOWS_DEAL:
            unwon = deals.started if result.outcome == "unfinished" else deals.lost
            (deals.won if result.is_win else unwon).add(int(number))
    return deals
