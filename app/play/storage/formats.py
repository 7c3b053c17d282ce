"""The versioned JSON that is stored on the device or exported. See docs/storage.md."""

import json
import re
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any, TypeVar

from app.play.base.settings import THEMES, Settings
from app.play.deals.deal import Deal
from app.play.deals.kinds import KINDS
from app.play.deals.position_code import board_code, parse_board_code
from app.play.record.attempts import Attempt
from app.play.record.notes import Note, Notes
from app.play.record.results import Aids, GameResult, Heading
from app.play.table.picture import picture_of
from engine.errors import FreeCellError, MalformedError
from engine.game import Game

VERSION = 1
MAX_IMPORT_BYTES = 8_000_000

Document = dict[str, Any]
Value = TypeVar("Value")

_DEEPEST_NESTING = 50
_EXPORT_MARK = "freecell-record"
_AIDS_SHAPE = (int, int, bool, bool)
_HEADING_SHAPE = (int, str, str, int, bool)
_RESULT_SHAPE = (str, str, str, int, bool, int, int, int, list)
_LAST_INSTANT = 253_402_300_799_999  # The end of the year 9999, where `date` stops.


class NewerVersionError(FreeCellError):
    """Data that a later version of the game wrote."""


def encode(document: Document) -> str:
    return json.dumps({"version": VERSION, **document}, separators=(",", ":"))


def decode(text: str, read: Callable[[Document], Value]) -> Value:
    """Read a whole document, or raise MalformedError or NewerVersionError."""
    try:
        _check_nesting(text)
        document = json.loads(text)
        (version,) = _checked([document["version"]], (int,))
        if version == VERSION:
            return read(document)
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise MalformedError("The data is damaged.") from error
    if version > VERSION:
        raise NewerVersionError("The data comes from a newer version of FreeCell.")
    raise MalformedError("The data is damaged.")


def read_settings(document: Document) -> Settings:
    values = [document.get(name, default) for name, default in Settings()._asdict().items()]
    settings = Settings(*_checked(values, [type(default) for default in Settings()]))
    if settings.theme not in THEMES:
        raise MalformedError("No such theme.")
    return settings


def attempt_document(attempt: Attempt, now: int) -> Document:
    deal, game = attempt.deal, attempt.game
    return {
        "mode": deal.mode,
        "query": deal.query,
        "tier": deal.tier,
        "par": deal.par or 0,
        "board": board_code(deal.start),
        "steps": ",".join(step.text for step in game.steps),
        "cursor": game.cursor,
        "attempt": attempt.id,
        "dealt_at": attempt.dealt_at,
        "saved_at": now,
        "elapsed": attempt.elapsed,
        "aids": attempt.aids[: len(_AIDS_SHAPE)],
        "result": _result_row(attempt.result) if attempt.result else None,
        "preview": {
            "title": deal.title,
            "cards": picture_of(game.position),
            "in_progress": attempt.in_progress,
        },
    }


def read_heading(document: Document) -> Heading:
    fields = document | document["preview"]
    return Heading(*_checked([fields[name] for name in Heading._fields], _HEADING_SHAPE))


def read_attempt(document: Document) -> Attempt:
    _, query, title, elapsed, _ = read_heading(document)
    mode, tier, board, steps, name = _checked(
        [document[name] for name in ("mode", "tier", "board", "steps", "attempt")], (str,) * 5
    )
    par, cursor, dealt_at = _checked(
        [document[name] for name in ("par", "cursor", "dealt_at")], (int,) * 3
    )
    deal = Deal(_mode(mode), query, title, parse_board_code(board), tier, par or None)
    game = Game.from_steps(deal.start, steps.split(",") if steps else ())
    if cursor > len(game.steps):
        raise MalformedError("The history is cut short.")
    aids = Aids(*_checked(document["aids"], _AIDS_SHAPE))
    result = _read_result(document["result"]) if document["result"] else None
    return Attempt(deal, game.at(cursor), name, dealt_at, elapsed, aids, result)


def read_current(document: Document) -> str:
    return str(_checked([document["query"]], (str,))[0])


def read_notes(document: Document) -> Notes:
    notes = {name: Note(*row) for name, row in document["notes"].items()}
    _checked([note.written_at for note in notes.values()], [int] * len(notes))
    return notes


def results_document(results: list[GameResult]) -> Document:
    return {"results": [_result_row(result) for result in results]}


def read_results(document: Document) -> list[GameResult]:
    (rows,) = _checked([document["results"]], (list,))
    return [_read_result(row) for row in rows]


def export_text(results: list[GameResult]) -> str:
    return encode({"format": _EXPORT_MARK, **results_document(results)})


def check_import_size(size: int) -> None:
    if size > MAX_IMPORT_BYTES:
        raise MalformedError(
            f"That file is too large: a record is at most {MAX_IMPORT_BYTES // 10**6} MB."
        )


def read_export(content: bytes) -> list[GameResult]:
    check_import_size(len(content))
    # An editor may have saved it again. These two codecs need no module of the standard library.
    is_wide = content.startswith((b"\xff\xfe", b"\xfe\xff"))
    text = content.decode("utf-16" if is_wide else "utf-8", "replace").removeprefix("\ufeff")
    if f'"{_EXPORT_MARK}"' not in text:
        raise MalformedError("That file is not a record exported from this game.")
    try:
        return decode(text, read_results)
    except MalformedError as error:
        raise MalformedError("That record file is damaged or cut short.") from error
    except NewerVersionError as error:
        raise MalformedError("That record comes from a newer version: reload to update.") from error


def _check_nesting(text: str) -> None:
    """Deep JSON overflows the browser's own stack, which ends Python with no exception to catch."""
    if text.count("[") + text.count("{") > _DEEPEST_NESTING:
        brackets = re.sub(r'"(?:[^"\\]|\\.)*+"?|[^"\[\]{}]+', "", text)
        depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
        if any(depth > _DEEPEST_NESTING for depth in depths):
            raise MalformedError("The data is nested too deeply.")


def _result_row(result: GameResult) -> list[object]:
    return [*result._replace(par=result.par or 0)[:-1], result.aids[: len(_AIDS_SHAPE)]]


def _read_result(row: list[Any]) -> GameResult:
    attempt, mode, query, dealt_at, won, moves, seconds, par, aids = _checked(row, _RESULT_SHAPE)
    used = Aids(*_checked(aids, _AIDS_SHAPE))
    return GameResult(attempt, _mode(mode), query, dealt_at, won, moves, seconds, par or None, used)


def _mode(name: str) -> str:
    if name not in KINDS:
        raise MalformedError("No such mode.")
    return name


def _checked(values: list[Any], types: Sequence[type]) -> list[Any]:
    """The values, if each has exactly its type and every number could be a count or a time."""
    for value, expected in zip(values, types, strict=True):
        if type(value) is not expected or (type(value) is int and not 0 <= value <= _LAST_INSTANT):
            raise MalformedError("A value has the wrong type or size.")
    return values
