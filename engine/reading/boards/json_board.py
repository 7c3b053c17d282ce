"""A board as JSON: a list of columns, or an object that names its piles."""

import json
import re

from engine.errors import AmbiguousError, MalformedError
from engine.reading.boards.labels import read_lines
from engine.reading.boards.lines import Subject, TextLine
from engine.reading.spellings import ENGLISH, spelling_of
from engine.reading.text import WORD

_KEYS: dict[Subject, tuple[str, ...]] = {
    "cards": ("tableaupiles", "tableau", "tableaus", "columns", "cascades", "stacks", "piles"),
    "cells": ("cells", "freecells", "free", "opencells", "reserve", "reserves"),
    "foundations": ("foundations", "foundation", "foundationpiles", "home", "homecells"),
}
_WRAPPERS = ("board", "position", "state", "game", "deal", "layout", "rows")
_LONG_NAME = re.compile(r"\b(?:ACE|JACK|QUEEN|KING|(?:CLUB|DIAMOND|HEART|SPADE)S?)\b")
_DEEPEST = 6


def read_json(text: str) -> list[TextLine] | None:
    """The lines that the board would have as text, or None if this is not JSON."""
    if not text.lstrip().startswith(("{", "[")):
        return None
    # Python prints its lists with single quotes.
    as_json = text if '"' in text else text.replace("'", '"')
    try:
        lines = _lines_of(json.loads(as_json, parse_int=_small_int), 0)
    except (json.JSONDecodeError, RecursionError):
        return None
    if not lines:
        raise MalformedError('That JSON has no board: give its columns as lists under "columns".')
    spelling = spelling_of([word for line in lines for word in WORD.findall(line.text)])
    return [line._replace(spelling=spelling) for line in lines]


def _small_int(digits: str) -> int:
    """No board needs more digits, and Python refuses to read thousands."""
    return int(digits[:9])


def _lines_of(value: object, depth: int) -> list[TextLine]:
    if isinstance(value, str):
        return read_lines(value) if "\n" in value else []
    if isinstance(value, list):
        is_flat = not any(isinstance(item, list) or " " in str(item) for item in value)
        return _piles("List", [value] if is_flat else value, are_columns=False)
    if not isinstance(value, dict) or depth > _DEEPEST:
        return []
    entries = {re.sub("[^a-z]", "", key.lower()): (key, item) for key, item in value.items()}
    lines = [
        line
        for kind, keys in _KEYS.items()
        for key, item in (entries[key] for key in keys if key in entries)
        for line in _part(kind, f'"{key}"', item)
    ]
    for key in _WRAPPERS:
        if key in entries and not any(line.kind == "cards" for line in lines):
            lines += _lines_of(entries[key][1], depth + 1)
    return lines


def _part(kind: Subject, name: str, value: object) -> list[TextLine]:
    if kind == "cards":
        if isinstance(value, dict):
            value = [value[key] for key in sorted(value)]
        return _piles("Column", value, are_columns=True) if isinstance(value, list) else []
    if kind == "cells" and isinstance(value, int) and 0 <= value < 10:
        return [TextLine(name, "number of cells", str(value), ENGLISH)]
    if kind == "foundations" and isinstance(value, dict):
        value = [_foundation(suit, top) for suit, top in value.items()]
    if (
        kind == "foundations"
        and isinstance(value, list)
        and any(isinstance(top, int) and top for top in value)
    ):
        raise AmbiguousError(f'{name} does not say which suit is which: write them like "H-4".')
    return [TextLine(name, kind, _text(value), ENGLISH)]


def _piles(noun: str, piles: list[object], *, are_columns: bool) -> list[TextLine]:
    return [
        TextLine(f"{noun} {number}", "cards", _text(pile), ENGLISH, are_columns or not pile)
        for number, pile in enumerate(piles, start=1)
    ]


def _foundation(suit: str, top: object) -> object:
    is_rank = isinstance(top, int | str) and _text(top) in ENGLISH.ranks
    return f"{_text(suit)}-{_text(top)}" if is_rank else top


def _text(value: object) -> str:
    if isinstance(value, list):
        return " ".join(map(_text, value)) or "-"
    if isinstance(value, dict):
        return _text(value.get("rank", value.get("value", "?"))) + _text(value.get("suit", "?"))
    word = "-" if value is None or value == "" else str(value).upper()
    return _LONG_NAME.sub(lambda name: name[0][0], word).replace(" OF ", "")
