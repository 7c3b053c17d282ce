"""The published calendar and packs with their solutions: two tab-separated, append-only files."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple, Self

from dailies.catalogue import Entry
from dailies.files import DATA_DIR, read_table, write_table
from dailies.schedule import FIRST_DATE, PACKS, TIERS, cell_count_of, daily_from_packs, pack_for
from engine.deals import numbered_deal
from engine.errors import FreeCellError
from engine.notation import parse_move
from engine.position import Position
from engine.rules import is_won, play

CALENDAR_FILE = "calendar.tsv"
PACKS_FILE = "packs.tsv"

_FIELDS = ("deal", "cells", "tier", "par", "moves")


class SolvedDeal(NamedTuple):
    """An entry with the solution that sets its par, in the explicit dialect."""

    deal: int
    cells: int
    tier: str
    moves: str

    @property
    def par(self) -> int:
        return len(self.moves.split())

    @property
    def position(self) -> Position:
        return numbered_deal(self.deal, self.cells)

    @property
    def entry(self) -> Entry:
        return Entry(self.deal, self.cells, self.tier, self.par)


class Listing(NamedTuple):
    """An entry under its name, which is a date or a place in a pack such as `easy/17`."""

    name: str
    kind: str
    solved: SolvedDeal


@dataclass
class Published:
    calendar: list[SolvedDeal] = field(default_factory=list)
    packs: dict[str, list[SolvedDeal]] = field(default_factory=lambda: {name: [] for name in PACKS})

    @classmethod
    def load(cls, folder: Path = DATA_DIR) -> Self:
        """Read a folder's two files. One that is absent has no entries yet."""
        published = cls()
        for where, name, solved in _read_rows(folder / CALENDAR_FILE):
            published.calendar.append(solved)
            if name != published.last_date.isoformat():
                raise FreeCellError(f"{where} should be for {published.last_date}, not {name}.")
        for where, name, solved in _read_rows(folder / PACKS_FILE):
            pack, _, place = name.partition("/")
            if pack not in PACKS or place != str(len(published.packs[pack]) + 1):
                raise FreeCellError(f"{where}: {name} is not the next place in a pack.")
            published.packs[pack].append(solved)
        return published

    def save(self, folder: Path = DATA_DIR) -> None:
        """Write both files, unless that would take back anything they hold."""
        self.require_continues(self.load(folder))
        write_table(folder / PACKS_FILE, ("place", *_FIELDS), map(_row, self._pack_listings()))
        write_table(
            folder / CALENDAR_FILE, ("date", *_FIELDS), map(_row, self._calendar_listings())
        )

    @property
    def last_date(self) -> date:
        return FIRST_DATE + timedelta(len(self.calendar) - 1)

    def daily(self, day: date) -> SolvedDeal:
        if day < FIRST_DATE:
            raise FreeCellError(f"There is no daily for {day}: the first is for {FIRST_DATE}.")
        if day <= self.last_date:
            return self.calendar[(day - FIRST_DATE).days]
        pack, index = daily_from_packs(day)
        return self.packs[pack][index]

    def listings(self) -> list[Listing]:
        return [*self._calendar_listings(), *self._pack_listings()]

    def verify(self) -> None:
        """Replay every entry, and check that it suits its place and shares its deal with none."""
        owners: dict[int, str] = {}
        for name, kind, solved in self.listings():
            try:
                if (owner := owners.setdefault(solved.deal, name)) != name:
                    raise FreeCellError(f"{owner} has the same deal.")
                _verify(solved, kind)
            except FreeCellError as error:
                raise FreeCellError(
                    f"The published entry {name} (deal {solved.deal}) is wrong: {error}"
                ) from error

    def require_continues(self, earlier: "Published") -> None:
        """Entries may be added and pars lowered. Nothing else may change."""
        current = {name: solved for name, _, solved in self.listings()}
        for name, _, old in earlier.listings():
            new = current.get(name)
            if new is None or new._replace(moves=old.moves) != old or new.par > old.par:
                raise FreeCellError(f"{name} is published: only its par may change, downwards.")

    def _calendar_listings(self) -> Iterator[Listing]:
        for offset, solved in enumerate(self.calendar):
            day = FIRST_DATE + timedelta(offset)
            yield Listing(day.isoformat(), pack_for(day), solved)

    def _pack_listings(self) -> Iterator[Listing]:
        for pack, entries in self.packs.items():
            for place, solved in enumerate(entries, start=1):
                yield Listing(f"{pack}/{place}", pack, solved)


def _verify(solved: SolvedDeal, kind: str) -> None:
    tiers = (kind,) if kind in TIERS else TIERS
    if solved.cells != cell_count_of(kind) or solved.tier not in tiers:
        raise FreeCellError(f"it is {solved.tier} with {solved.cells} cells, in a {kind} place.")
    position = solved.position
    for word in solved.moves.split():
        position = play(position, parse_move(position, word))
    if not is_won(position):
        raise FreeCellError("its moves do not win.")


def _row(listing: Listing) -> tuple[object, ...]:
    return listing.name, *listing.solved.entry, listing.solved.moves


def _read_rows(path: Path) -> Iterator[tuple[str, str, SolvedDeal]]:
    """Each row's place in the file, its name and its entry."""
    for number, row in enumerate(read_table(path), start=2):
        where = f"Line {number} of {path}"
        try:
            name, deal, cells, tier, par, moves = row
            solved = SolvedDeal(int(deal), int(cells), tier, moves)
        except ValueError:
            raise FreeCellError(f"{where} is not an entry.") from None
        if par != str(solved.par):
            raise FreeCellError(f"{where} gives {name} par {par}, but {solved.par} moves.")
        yield where, name, solved
