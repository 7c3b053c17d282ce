"""The entries of the log, and the line of JSON that each is stored as. No entry ever changes."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple
from zlib import crc32

from app.play.base.clock import LAST_INSTANT, Instant, day_of
from app.play.record.results import GameResult
from engine.errors import MalformedError
from engine.position import Position

# The log is stored in pages: one of notes, and for each month one of games and one of help.
GAME_PAGES, HELP_PAGES, NOTE_PAGE = "games-", "help-", "notes"
# For the kinds of entry that only a later version knows.
_OTHER_PAGE = "other"


class HelpSeen(NamedTuple):
    """A hint, a verdict, a review or a replay was shown of the deal with this `fingerprint`."""

    deal: str
    at: Instant


class NoteWritten(NamedTuple):
    name: str
    at: Instant
    value: Any = None


Entry = GameResult | HelpSeen | NoteWritten

_KINDS: dict[str, type[Entry]] = {"game": GameResult, "help": HelpSeen, "note": NoteWritten}
_KIND_NAMES = {kind: name for name, kind in _KINDS.items()}


def fingerprint(start: Position) -> str:
    """Names a deal by its cards, whatever its address and cells. It is stored, so never changes."""
    parked = sorted(card for card in start.cells if card is not None)
    text = bytes([*parked, *(card for column in sorted(start.columns) for card in (52, *column))])
    text += start.rules.name.removeprefix("freecell").encode()
    return f"{crc32(text):08x}{crc32(text[::-1]) % 2**16:04x}"


def fields_of(entry: Entry) -> dict[str, Any]:
    """Its id is a checksum, so the same fact gets the same id on every device."""
    defaults = entry._field_defaults
    named = entry._asdict().items()
    fields = {name: value for name, value in named if value != defaults.get(name, ...)}
    return {"id": checksum(line_of(fields)), "kind": _KIND_NAMES[type(entry)], **fields}


def checksum(text: str) -> str:
    return f"{crc32(text.encode()):08x}{crc32(text[::-1].encode()):08x}"


def line_of(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def read_entry(fields: Any) -> Entry | None:
    """None for a kind that this version does not know. Fields that it does not know are skipped."""
    try:
        kind = _KINDS.get(fields["kind"])
        return kind(**_checked(fields, kind.__annotations__)) if kind else None
    except (LookupError, TypeError) as error:
        raise MalformedError("An entry is damaged.") from error


def page_of(entry: Entry | None) -> str:
    """Every save of a game goes on the page of the month in which the game was started."""
    match entry:
        case GameResult():
            return GAME_PAGES + day_of(entry.started_at).isoformat()[:7]
        case HelpSeen():
            return HELP_PAGES + day_of(entry.at).isoformat()[:7]
    return NOTE_PAGE if entry else _OTHER_PAGE


def _checked(fields: Mapping[str, Any], types: Mapping[str, Any]) -> dict[str, Any]:
    known = {name: value for name, value in fields.items() if name in types}
    for name, value in known.items():
        is_sound = types[name] is Any or (
            isinstance(value, types[name]) and (type(value) is not int or 0 <= value < LAST_INSTANT)
        )
        if not is_sound:
            raise TypeError(name)
    return known
