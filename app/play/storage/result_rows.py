"""A result as a row of JSON. What a later version adds to a row is carried along untouched."""

import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from app.play.base.clock import LAST_INSTANT
from app.play.deals.deal import rules_in
from app.play.record.results import NO_MARKS, GameResult, HelpUsed, Marks, Takebacks, merge_results
from app.play.storage.documents import SHAPE_ERRORS, Document, migrated, require_types
from engine.errors import MalformedError
from engine.variants import BAKERS

Row = list[Any]
BAKERS_PREFIX = "bakers/"

_SHAPE = (str, str, str, int, bool, int, int, int, list, list, bool)
_HELP_SHAPE = (int, int, bool, bool, int, bool)
_PAR_AT, _HELP_AT, _VERSION_1_LENGTH = 7, 8, 9


def stored_query(query: str) -> str:
    """A release that knows only FreeCell would pass over "&game=bakers", and deal FreeCell.

    With this prefix, it finds no deal that it knows.
    """
    return BAKERS_PREFIX + query if rules_in(query) == BAKERS else query


def row_of(result: GameResult, replacing: Row | None = None) -> Row:
    old = replacing or []
    later_help = old[_HELP_AT][len(_HELP_SHAPE) :] if old else []
    row = [
        *result._replace(query=stored_query(result.query))[:_PAR_AT],
        result.par or 0,
        [*result.help_used, *later_help],
        list(result.takebacks or ()),
    ]
    return [*row, result.discarded, *_with_marks(old[len(_SHAPE) :], result.marks)]


def _with_marks(later: Row, marks: Marks) -> Row:
    """The marks that are set go in an object after the row's other values, as {"lost": 1}."""
    if marks == NO_MARKS:
        return later
    named = {name: 1 for name, is_set in marks._asdict().items() if is_set}
    at = next((at for at, value in enumerate(later) if type(value) is dict), len(later))
    return [*later[:at], {**(later[at] if at < len(later) else {}), **named}, *later[at + 1 :]]


def _read_marks(later: Row) -> Marks:
    named: dict[str, object] = next((value for value in later if type(value) is dict), {})
    return Marks._make(named.get(name) == 1 for name in Marks._fields)


def read_row(row: Row) -> GameResult:
    """Written for speed, since a long record has tens of thousands."""
    known = row[: len(_SHAPE)]
    name, mode, query, started_at, won, moves, seconds, par, help_used, takebacks, discarded = known
    is_in_range = 0 <= started_at <= LAST_INSTANT and min(moves, seconds, par) >= 0
    if tuple(map(type, known)) != _SHAPE or not is_in_range or moves + seconds + par > LAST_INSTANT:
        raise MalformedError("A value has the wrong type or size.")
    counts = (read_help_used(*help_used), read_takebacks(*takebacks), discarded)
    marks = _read_marks(row[len(_SHAPE) :]) if len(row) > len(_SHAPE) else NO_MARKS
    return GameResult(
        name,
        mode,
        query.removeprefix(BAKERS_PREFIX),
        started_at,
        won,
        moves,
        seconds,
        par or None,
        *counts,
        marks,
    )


def readable(row: Row) -> GameResult | None:
    try:
        return read_row(row)
    except SHAPE_ERRORS:
        return None


@lru_cache(maxsize=256, typed=True)
def read_help_used(*values: object) -> HelpUsed:
    return HelpUsed(*require_types(list(values[: len(_HELP_SHAPE)]), _HELP_SHAPE))


@lru_cache(maxsize=256, typed=True)
def read_takebacks(*values: object) -> Takebacks | None:
    return Takebacks(*require_types(list(values[:2]), (int, int))) if values else None


def read_rows(document: Document) -> list[Row]:
    rows: list[Row] = require_types([migrated(document, _MIGRATIONS)["results"]], (list,))[0]
    return rows


def merge_rows(known: Iterable[Row], arriving: Iterable[Row]) -> list[Row]:
    """Each game once. A row that cannot be read is kept as it is."""
    rows: dict[tuple[bool, str], Row] = {}
    for row in (*known, *arriving):
        result = readable(row)
        name = (True, result.id) if result else (False, json.dumps(row))
        kept = rows.setdefault(name, row)
        if result and kept is not row:
            together = merge_results(read_row(kept), result)
            if together != read_row(kept):
                rows[name] = row_of(together, max(kept, row, key=len))
    return list(rows.values())


def row_from_version_1(row: Row) -> Row:
    """Version 1 had no nudges, and did not count undos or note who made the last move."""
    if type(row) is not list or len(row) != _VERSION_1_LENGTH or type(row[_HELP_AT]) is not list:
        return row
    return [*row[:_HELP_AT], help_from_version_1(row[_HELP_AT]), [], False]


def help_from_version_1(help_used: Row) -> Row:
    return [*help_used, 0, False]


_MIGRATIONS = {1: lambda old: {**old, "results": list(map(row_from_version_1, old["results"]))}}
