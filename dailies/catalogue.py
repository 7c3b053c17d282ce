"""The site's copy of the calendar, the packs and the impossible deals, without solutions."""

import json
from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from dailies.schedule import FIRST_DATE, daily_from_packs


class Entry(NamedTuple):
    """A deal in our own numbering. `par` is the length of the best known solution."""

    deal: int
    cells: int
    tier: str
    par: int


class Catalogue:
    """Opens the text that `catalogue_json` writes, and makes entries only when asked."""

    def __init__(self, json_text: str) -> None:
        data = json.loads(json_text)
        self._calendar: list[str] = data["calendar"].split(",")
        self._packs: dict[str, str] = data["packs"]
        self._opened_packs: dict[str, tuple[Entry, ...]] = {}
        self.last_date = FIRST_DATE + timedelta(len(self._calendar) - 1)
        self.impossible: frozenset[int] = frozenset(data["impossible"])
        self.unknown: frozenset[int] = frozenset(data["unknown"])

    def daily(self, day: date) -> Entry | None:
        """A date's deal: none before the first date, and one from the packs after the last."""
        if day < FIRST_DATE:
            return None
        if day <= self.last_date:
            return _parse_entry(self._calendar[(day - FIRST_DATE).days])
        pack, index = daily_from_packs(day)
        return self.pack(pack)[index]

    def pack(self, name: str) -> Sequence[Entry]:
        if name not in self._opened_packs:
            self._opened_packs[name] = tuple(map(_parse_entry, self._packs[name].split(",")))
        return self._opened_packs[name]


def catalogue_json(
    calendar: Sequence[Entry],
    packs: dict[str, list[Entry]],
    impossible: Sequence[int] = (),
    unknown: Sequence[int] = (),
) -> str:
    data = {
        "calendar": _format_entries(calendar),
        "packs": {name: _format_entries(entries) for name, entries in packs.items()},
        "impossible": list(impossible),
        "unknown": list(unknown),
    }
    return json.dumps(data, separators=(",", ":"))


def _format_entries(entries: Sequence[Entry]) -> str:
    return ",".join(" ".join(map(str, entry)) for entry in entries)


def _parse_entry(text: str) -> Entry:
    deal, cells, tier, par = text.split()
    return Entry(int(deal), int(cells), tier, int(par))
