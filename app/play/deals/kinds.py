"""The one table of the kinds of deal: what each is called, and how an address names it."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import NamedTuple

from app.play.base.dates import long_date, short_date
from app.play.deals.deal import (
    CELL_COUNTS,
    Deal,
    daily_query,
    number_in,
    numbered_query,
    pack_query,
)
from app.play.deals.position_code import board_code, parse_board_code
from dailies.catalogue import Catalogue
from dailies.schedule import FIRST_DATE, PACKS
from engine.deals import (
    LAST_DEAL,
    LAST_MICROSOFT_DEAL,
    microsoft_deal,
    numbered_deal,
    parse_deal_number,
)
from engine.errors import FreeCellError, MalformedError, quoted
from engine.position import Position

Fields = Mapping[str, str]


class Kind(NamedTuple):
    """`read` makes the deal from the fields of an address that has the field `parameter`."""

    label: str
    parameter: str
    read: Callable[[Fields, Catalogue, date], Deal]


def numbered(number: int, cells: int = 4) -> Deal:
    query = numbered_query("deal", number, cells)
    return Deal("numbered", query, f"Deal {number:,}", numbered_deal(number, cells))


def microsoft(number: int, cells: int = 4) -> Deal:
    query = numbered_query("ms", number, cells)
    return Deal("microsoft", query, f"Microsoft deal {number}", microsoft_deal(number, cells))


def daily(catalogue: Catalogue, day: date, today: date) -> Deal:
    entry = catalogue.daily(day)
    if entry is None:
        raise MalformedError(
            f"There is no daily for {long_date(day)}: the first was on {long_date(FIRST_DATE)}."
        )
    if day > today:
        raise MalformedError(f"The daily for {long_date(day)} has not been dealt yet.")
    start = numbered_deal(entry.deal, entry.cells)
    title = f"Daily, {short_date(day)}"
    return Deal("daily", daily_query(day), title, start, entry.tier, entry.par)


def from_pack(catalogue: Catalogue, pack: str, place: int) -> Deal:
    """The deal at a place in a pack, counting from 1."""
    if pack not in PACKS:
        raise MalformedError(f"There is no pack called {quoted(pack)}.")
    entries, label = catalogue.pack(pack), KINDS[pack].label
    if not 1 <= place <= len(entries):
        raise MalformedError(f"The {label} pack runs from 1 to {len(entries)}.")
    entry = entries[place - 1]
    start = numbered_deal(entry.deal, entry.cells)
    title = f"{label} pack, no. {place}"
    return Deal(pack, pack_query(pack, place), title, start, entry.tier, entry.par)


def custom(start: Position) -> Deal:
    if len(start.cells) not in CELL_COUNTS:
        raise MalformedError(f"The game needs 2 to 4 free cells, not {len(start.cells)}.")
    return Deal("custom", f"board={board_code(start)}", "Custom board", start)


def following_query(deal: Deal) -> str | None:
    """The next number in the deal's numbering, with the same cells, if there is one."""
    for numbering, last in (("deal", LAST_DEAL), ("ms", LAST_MICROSOFT_DEAL)):
        number = number_in(deal.query, numbering)
        if number and number < last:
            return numbered_query(numbering, number + 1, len(deal.start.cells))
    return None


def _read_numbered(fields: Fields, catalogue: Catalogue, today: date) -> Deal:
    cells = _read_cells(fields)
    return numbered(parse_deal_number(fields["deal"]), cells)


def _read_microsoft(fields: Fields, catalogue: Catalogue, today: date) -> Deal:
    cells = _read_cells(fields)
    return microsoft(parse_deal_number(fields["ms"], LAST_MICROSOFT_DEAL), cells)


def _read_daily(fields: Fields, catalogue: Catalogue, today: date) -> Deal:
    text = fields["daily"]
    try:
        day = date.fromisoformat(text.strip())
    except ValueError:
        raise MalformedError(f"{quoted(text)} is not a date: write it as 2026-03-07.") from None
    return daily(catalogue, day, today)


def _read_pack(fields: Fields, catalogue: Catalogue, today: date) -> Deal:
    place = fields.get("n", "1")
    if not place.strip().isdecimal() or len(place) > 9:
        raise MalformedError(f"{quoted(place)} is not a place in a pack.")
    return from_pack(catalogue, fields["pack"].lower(), int(place))


def _read_custom(fields: Fields, catalogue: Catalogue, today: date) -> Deal:
    try:
        return custom(parse_board_code(fields["board"]))
    except FreeCellError as error:
        raise MalformedError(f"The board in that link is damaged. {error}") from error


def _read_cells(fields: Fields) -> int:
    cells = fields.get("cells", "4")
    if cells.strip() not in map(str, CELL_COUNTS):
        raise MalformedError(f"A game has 2, 3 or 4 free cells, not {quoted(cells)}.")
    return int(cells)


# By the `mode` that deals and results carry, in the order that the record lists them.
KINDS = {
    "daily": Kind("Daily", "daily", _read_daily),
    "easy": Kind("Easy", "pack", _read_pack),
    "medium": Kind("Medium", "pack", _read_pack),
    "hard": Kind("Hard", "pack", _read_pack),
    "three-cells": Kind("Three cells", "pack", _read_pack),
    "two-cells": Kind("Two cells", "pack", _read_pack),
    "numbered": Kind("Numbered", "deal", _read_numbered),
    "random": Kind("Random", "deal", _read_numbered),
    "microsoft": Kind("Microsoft", "ms", _read_microsoft),
    "custom": Kind("Custom", "board", _read_custom),
}
