"""A deal that a player can open, and the query that names it in the address bar."""

from datetime import date
from typing import NamedTuple

from app.play.base.text import Words
from app.play.deals.position_code import without_trailing_dashes
from dailies.schedule import ALL_PACKS
from engine.position import Position
from engine.variants import FREECELL, GAMES, Rules


class Deal(NamedTuple):
    """A first position with a name. `mode` is its key in `kinds.KINDS`, and `query` its address."""

    mode: str
    query: str
    title: Words
    start: Position
    tier: str = ""
    par: int | None = None

    @property
    def link(self) -> str:
        """The query as links write it. Saves and results are kept under the query itself."""
        return without_trailing_dashes(self.query)

    @property
    def day(self) -> date | None:
        """The date of a daily."""
        return day_in(self.query)

    @property
    def number(self) -> int | None:
        """The number of a deal in our own numbering."""
        return number_in(self.query, "deal")

    @property
    def microsoft_number(self) -> int | None:
        return number_in(self.query, "ms")


def daily_query(day: date) -> str:
    return f"daily={day.isoformat()}"


def pack_query(pack: str, place: int) -> str:
    return f"pack={pack}&n={place}"


def numbered_query(numbering: str, number: int, cells: int = 4, rules: Rules = FREECELL) -> str:
    query = f"{numbering}={number}" if cells == 4 else f"{numbering}={number}&cells={cells}"
    return with_game(query, rules)


def with_game(query: str, rules: Rules) -> str:
    return query if rules.is_default else f"{query}&game={rules.name}"


def rules_in(query: str) -> Rules:
    """
    >>> [rules_in(query).name for query in ("ms=1", "ms=1&game=bakers", "pack=bakers&n=1")]
    ['freecell', 'bakers', 'bakers']
    """
    if pack := ALL_PACKS.get(_field_in(query, "pack")):
        return pack.rules
    return GAMES.get(_field_in(query, "game"), FREECELL)


def day_in(query: str) -> date | None:
    name, _, value = query.partition("=")
    try:
        return date.fromisoformat(value) if name == "daily" else None
    except ValueError:
        return None


def number_in(query: str, name: str) -> int | None:
    """
    >>> number_in("ms=617&cells=3", "cells"), number_in("ms=617", "deal")
    (3, None)
    """
    value = _field_in(query, name)
    return int(value) if value.isdecimal() and len(value) <= 20 else None


def cells_in(query: str) -> int:
    """The number of free cells of a numbered deal or a custom board.

    >>> cells_in("ms=617"), cells_in("ms=617&cells=3"), cells_in("board=KKKQ.KS--.--.--")
    (4, 3, 2)
    """
    if query.startswith("board="):
        return len(query.partition(".")[2].partition(".")[0]) // 2
    cells = number_in(query, "cells") if "&" in query else None
    return 4 if cells is None else cells


def _field_in(query: str, name: str) -> str:
    return f"&{query}".partition(f"&{name}=")[2].partition("&")[0]
