"""The weekly schedule: which kind of deal each UTC date gets."""

from datetime import date
from typing import Literal

Tier = Literal["easy", "medium", "hard"]

TIERS: tuple[Tier, ...] = ("easy", "medium", "hard")
PACKS = ("easy", "medium", "hard", "three-cells", "two-cells")
PACK_SIZE = 200
FIRST_DATE = date(2026, 1, 1)

# Monday first. A day is named after the pack that holds its kind of deal.
WEEK = ("easy", "easy", "medium", "medium", "hard", "hard", "three-cells")


def cell_count_of(pack: str) -> int:
    return {"three-cells": 3, "two-cells": 2}.get(pack, 4)


def pack_for(day: date) -> str:
    """
    >>> pack_for(date(2027, 3, 7))
    'three-cells'
    """
    return WEEK[day.weekday()]


def daily_from_packs(day: date) -> tuple[str, int]:
    """The pack, and the index in it, that serves a date past the calendar's end.

    It depends on the date alone, so builds whose calendars end on different days agree.
    """
    pack = pack_for(day)
    week = (day.toordinal() - 1) // 7
    return pack, (week * WEEK.count(pack) + day.weekday() - WEEK.index(pack)) % PACK_SIZE
