"""A puzzle's length, its kind of goal and its dates, which all follow from its number."""

from datetime import date

# Puzzles are numbered in weeks, Monday first, and grow longer through the week.
WEEK = (2, 3, 4, 4, 5, 6, 7)
LENGTHS = tuple(sorted(set(WEEK)))
GOAL_KINDS = ("column", "home", "cells")

# The daily puzzles come round after this many weeks. Puzzles published after these never serve a
# date, so adding some changes nobody's day.
DAILY_WEEKS = 90
DAILY_PUZZLES = DAILY_WEEKS * len(WEEK)


def length_of(number: int) -> int:
    return WEEK[(number - 1) % len(WEEK)]


def goal_kind_of(number: int) -> str:
    return GOAL_KINDS[(number - 1) % len(GOAL_KINDS)]


def daily_puzzle(day: date) -> int:
    """The number of a UTC date's puzzle."""
    # Day 1 of the calendar was a Monday.
    return (day.toordinal() - 1) % DAILY_PUZZLES + 1
