"""The one table of the packs: the rules of each, and the days of the week that it serves."""

from datetime import date
from typing import Literal, NamedTuple

from engine.deals import numbered_deal
from engine.position import Position
from engine.sentences import N_
from engine.variants import BAKERS, FREECELL, Rules

Tier = Literal["easy", "medium", "hard"]

TIERS: tuple[Tier, ...] = ("easy", "medium", "hard")
PACK_SIZE = 200
FIRST_DATE = date(2026, 1, 1)
_MON, _TUE, _WED, _THU, _FRI, _SAT, _SUN = range(7)


class Pack(NamedTuple):
    """Deals of our own numbering that can all be won, in one game with one number of cells."""

    title: str
    rules: Rules
    cells: int
    size: int = PACK_SIZE
    weekdays: tuple[int, ...] = ()
    """The days whose daily is a deal of this kind."""
    candidates: range | None = None
    """Where an ungraded pack takes its deals from, in the order of `making.candidates`."""

    def position(self, deal: int) -> Position:
        return numbered_deal(deal, self.cells, self.rules)


ALL_PACKS = {
    "easy": Pack(N_("Easy"), FREECELL, 4, weekdays=(_MON, _TUE)),
    "medium": Pack(N_("Medium"), FREECELL, 4, weekdays=(_WED, _THU)),
    "hard": Pack(N_("Hard"), FREECELL, 4, weekdays=(_FRI, _SAT)),
    "three-cells": Pack(N_("Three cells"), FREECELL, 3, weekdays=(_SUN,)),
    "two-cells": Pack(N_("Two cells"), FREECELL, 2),
    "one-cell": Pack(N_("One cell"), FREECELL, 1, candidates=range(240_000, 250_000)),
    # Only about one deal in 500 can be won with no cells.
    "no-cells": Pack(N_("No cells"), FREECELL, 0, candidates=range(250_000, 500_000)),
    "bakers": Pack(N_("Baker’s Game"), BAKERS, 4, size=500, candidates=range(200_000, 210_000)),
    "bakers-three-cells": Pack(N_("Baker’s 3-cell"), BAKERS, 3, candidates=range(210_000, 220_000)),
    "bakers-two-cells": Pack(N_("Baker’s 2-cell"), BAKERS, 2, candidates=range(220_000, 240_000)),
}
# The packs that are graded and published with the calendar, and those of `variant_packs`.
PACKS = tuple(name for name, pack in ALL_PACKS.items() if pack.candidates is None)
VARIANT_PACKS = {name: pack for name, pack in ALL_PACKS.items() if name not in PACKS}
# The pack of each day, Monday first.
WEEK = tuple(name for day in range(7) for name in PACKS if day in ALL_PACKS[name].weekdays)


def cell_count_of(pack: str) -> int:
    return ALL_PACKS[pack].cells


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
