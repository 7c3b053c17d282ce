"""A month's trophy, which is earned by winning its dailies, on their own days or later."""

from datetime import date, timedelta
from typing import Literal, NamedTuple

from app.play.deals.deal import daily_query
from app.play.record.figures.achievements import days_of_month
from app.play.record.figures.totals import Record
from app.play.record.results import GameResult
from dailies.schedule import FIRST_DATE

Metal = Literal["bronze", "silver", "gold"]

_WINS_FOR_BRONZE, _WINS_FOR_SILVER = 5, 15


class MonthWins(NamedTuple):
    """`first` is the month's first day, and `won` counts its dailies that have been won."""

    first: date
    won: int

    @property
    def wins_needed(self) -> dict[Metal, int]:
        every_day = len(days_of_month(self.first))
        return {"bronze": _WINS_FOR_BRONZE, "silver": _WINS_FOR_SILVER, "gold": every_day}

    @property
    def trophy(self) -> Metal | None:
        earned = [metal for metal, wins in self.wins_needed.items() if wins <= self.won]
        return earned[-1] if earned else None

    @property
    def next_trophy(self) -> Metal | None:
        return next((metal for metal, wins in self.wins_needed.items() if wins > self.won), None)


def month_wins(record: Record, day: date) -> MonthWins:
    days = days_of_month(day)
    return MonthWins(days[0], sum(record.has_won(daily_query(other)) for other in days))


def months_so_far(record: Record, today: date) -> list[MonthWins]:
    """Every month that has had a daily, the latest first."""
    months, day = [], today
    while day >= FIRST_DATE:
        months.append(month_wins(record, day))
        day = months[-1].first - timedelta(1)
    return months


def trophy_earned_by(record: Record, result: GameResult, day: date) -> Metal | None:
    """The month's trophy, if it took this win of that day's daily to reach it."""
    queries = {daily_query(other) for other in days_of_month(day)}
    wins = (game for game in record.newest_first() if game.is_win and game.query in queries)
    first_wins: dict[str, str] = {}
    for win in sorted(wins, key=lambda game: game.won_at):
        first_wins.setdefault(win.query, win.game)
    month, games = MonthWins(day.replace(day=1), len(first_wins)), list(first_wins.values())
    trophy = month.trophy
    return trophy if trophy and games[month.wins_needed[trophy] - 1] == result.game else None
