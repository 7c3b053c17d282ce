"""Turns a saved game into the JSON document that is stored, and back."""

from typing import Any
from zlib import crc32

from app.play.deals.kinds import title_of
from app.play.record.attempts import StepTexts
from app.play.record.saves import ByWindow, Progress, SavedGame
from app.play.storage import result_rows
from app.play.storage.documents import Document, migrated, require_types
from engine.errors import MalformedError

_TEXTS = ("id", "mode", "query", "tier", "board", "steps", "picture")
_NUMBERS = ("par", "cursor", "played_at")
_BOARD_PARTS = 10


def document_of(save: SavedGame, replacing: Document) -> Document:
    """What this version does not know in the document that it replaces stays as it is."""
    progress = save.progress
    steps, won_by = progress.steps, progress.winning_steps
    return replacing | {
        "id": save.id,
        "mode": save.mode,
        "query": save.query,
        # Never read here. A page of an earlier release needs it, and shows it.
        "title": replacing.get("title") or str(title_of(save.query)),
        "tier": save.tier,
        "par": save.par or 0,
        "board": save.board,
        "steps": ",".join(steps),
        "cursor": progress.cursor,
        "picture": progress.picture,
        "branches": [_against(steps, branch) for branch in progress.branches],
        "win": _against(steps, won_by),
        "played_at": progress.played_at,
        # A time, not a flag, so that it lapses if a page of an earlier release plays the game on.
        "given_up_at": progress.played_at if progress.is_given_up else 0,
        "edits": progress.edits,
        "times": save.times,
        "aids": [*save.help_used, *replacing.get("aids", ())[len(save.help_used) :]],
        "takebacks": list(save.takebacks or ()),
        "result": result_rows.row_of(save.result, replacing.get("result")) if save.result else None,
    }


def read_save(document: Document) -> tuple[SavedGame, Document]:
    """The save, and its document in the present version."""
    document = migrated(document, _MIGRATIONS)
    texts = require_types([document[name] for name in _TEXTS], [str] * len(_TEXTS))
    name, mode, query, tier, board, steps_text, picture = texts
    par, cursor, played_at = require_types(
        [document[name] for name in _NUMBERS], [int] * len(_NUMBERS)
    )
    if ":" in query or len(board.split(".")) != _BOARD_PARTS:
        raise MalformedError("That is not a deal.")
    steps = _split(steps_text)
    branches = tuple(_read_line(steps, branch) for branch in document["branches"])
    won_by, edits = _read_line(steps, document["win"]), _read_counts(document["edits"])
    save = SavedGame(
        *(name, mode, query, tier),
        par or None,
        board,
        Progress(
            steps,
            cursor,
            picture,
            branches,
            won_by,
            played_at,
            edits,
            document.get("given_up_at") == played_at,
        ),
        _read_counts(document["times"]),
        result_rows.read_help_used(*document["aids"]),
        result_rows.read_takebacks(*document["takebacks"]),
        result_rows.read_row(document["result"]) if document["result"] else None,
    )
    return save, document


def _against(steps: StepTexts, line: StepTexts) -> list[int | str]:
    """A line as the number of steps that it shares with `steps`, and the rest of its own."""
    differences = (
        at for at, pair in enumerate(zip(steps, line, strict=False)) if pair[0] != pair[1]
    )
    shared = next(differences, min(len(steps), len(line)))
    return [shared, ",".join(line[shared:])]


def _read_line(steps: StepTexts, stored: list[Any]) -> StepTexts:
    shared, rest = require_types(stored, (int, str))
    return steps[:shared] + _split(rest)


def _split(text: str) -> StepTexts:
    return tuple(text.split(",")) if text else ()


def _read_counts(counts: Any) -> ByWindow:
    return dict(zip(counts, require_types(list(counts.values()), [int] * len(counts)), strict=True))


def _from_version_1(old: Document) -> Document:
    """A page of version 1 may still be playing this game, and says nothing of what it has seen.

    So each state of its moves gets an id of its own, and is never taken for a later or earlier one.
    """
    moves = crc32(f"{old['steps']} {old['cursor']}".encode())
    is_own_game, is_at_win = old["result"] is not None, not old["preview"]["in_progress"]
    gone = ("attempt", "dealt_at", "saved_at", "elapsed", "preview")
    return {name: value for name, value in old.items() if name not in gone} | {
        "id": f"{old['attempt']}-{moves:x}",
        "title": old["preview"]["title"],
        "picture": old["preview"]["cards"],
        "branches": [],
        "win": [old["cursor"] if is_at_win else 0, ""],
        "played_at": old["saved_at"],
        "edits": {},
        "times": {"1": old["elapsed"]},
        "aids": result_rows.help_from_version_1(old["aids"]),
        "takebacks": [] if is_own_game else [0, 0],
        "result": result_rows.row_from_version_1(old["result"]),
    }


_MIGRATIONS = {1: _from_version_1}
