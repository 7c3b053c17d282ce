"""What was special about a win."""

from datetime import date, timedelta
from typing import NamedTuple

from app.play.record.figures.groups import Totals, group_of
from app.play.record.figures.totals import Record
from app.play.record.results import GameResult


class Achievements(NamedTuple):
    """The bests are within the game's group, and need an earlier win there to beat.

    A streak is given only if this win is the latest in it, and is otherwise 0.
    """

    is_first_win: bool
    is_shortest: bool
    is_fastest: bool
    win_streak: int
    rated_streak: int
    daily_streak: int


def achievements_of(record: Record, result: GameResult, today: date) -> Achievements:
    totals = record.totals.get(group_of(result), Totals())
    last_win = next((other for other in record.newest_first() if other.is_win), None)
    is_latest = last_win is not None and last_win.game == result.game
    is_in_streaks = is_latest and not result.unranked
    day = result.streak_day
    is_recent_daily = day is not None and all(
        day + timedelta(later) in record.streak_days for later in range((today - day).days - 1)
    )
    return Achievements(
        is_first_win=is_latest and record.overall.won == 1 and not record.reset_at,
        is_shortest=totals.won > 1 and _holds(totals.shortest, result) and is_latest,
        is_fastest=totals.won > 1 and _holds(totals.fastest, result) and is_latest,
        win_streak=record.win_streak.current if is_in_streaks else 0,
        rated_streak=record.rated_streak.current if is_in_streaks and result.strict else 0,
        daily_streak=record.daily_streak(today).current if is_recent_daily else 0,
    )


def days_of_month(day: date) -> list[date]:
    days = (day.replace(day=1) + timedelta(offset) for offset in range(31))
    return [other for other in days if other.month == day.month]


def _holds(best: GameResult | None, result: GameResult) -> bool:
    return best is not None and best.game == result.game
