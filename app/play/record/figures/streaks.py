"""Runs of wins, of clean wins, of rated wins and of dailies."""

from collections.abc import Set
from datetime import date, timedelta
from typing import NamedTuple

from app.play.record.results import DAYS_OF_GRACE, GameResult

# A game as one letter, so that a record of any length is one string to search.
CLEAN, WON, SOLVER_FINISHED, UNFINISHED, LOST = "cwpud"

_ONE_DAY = timedelta(1)


class Streak(NamedTuple):
    current: int
    longest: int


def outcome_of(result: GameResult) -> str:
    """It is "" for a game that counts in no streak."""
    if result.unranked:
        return ""
    if result.is_win:
        return CLEAN if result.grade == "clean" else WON
    if result.lost or result.is_lost or (result.discarded and not result.won):
        return LOST
    return SOLVER_FINISHED if result.won else UNFINISHED


def rated_outcome_of(result: GameResult) -> str:
    """Winning a deal that was played before adds nothing, but losing it still ends the run."""
    outcome = outcome_of(result) if result.strict else ""
    return "" if outcome == CLEAN and result.is_repeat else outcome


def win_streak(outcomes: str) -> Streak:
    """In results from before a game could be lost, one that the solver finished is passed over.

    >>> win_streak("wcwudcpwuu")
    Streak(current=2, longest=3)
    """
    return _runs(outcomes.replace(SOLVER_FINISHED, "").replace(CLEAN, WON), WON)


def clean_streak(outcomes: str) -> Streak:
    return _runs(outcomes, CLEAN)


def daily_streak(days: Set[date], unfinished_days: Set[date], today: date) -> Streak:
    """A day is not missed while its daily can still be started, or was started and can be won."""
    run_ending: dict[date, int] = {}
    for day in sorted(days):
        run_ending[day] = run_ending.get(day - _ONE_DAY, 0) + 1
    day = today - timedelta(DAYS_OF_GRACE + 1)
    current = max(run_ending.get(day + timedelta(later), 0) for later in range(DAYS_OF_GRACE + 2))
    while not current and day in unfinished_days:
        day -= _ONE_DAY
        current = run_ending.get(day, 0)
    return Streak(current, max(run_ending.values(), default=0))


def _runs(outcomes: str, counted: str) -> Streak:
    """Unfinished games with nothing after them may yet be won, and so end no run."""
    settled = outcomes.rstrip(UNFINISHED)
    for other in {CLEAN, WON, SOLVER_FINISHED, UNFINISHED, LOST} - {counted}:
        settled = settled.replace(other, " ")
    runs = settled.split(" ")
    return Streak(len(runs[-1]), max(map(len, runs)))
