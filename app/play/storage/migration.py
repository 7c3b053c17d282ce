"""Turns what formats 1 and 2 stored or exported into entries. Nothing else knows those formats.

The same old data always gives the same entries, so a migration that is cut short is simply run
again, and so is one for whatever a page of an old release has stored since.
"""

import binascii
import json
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from app.play.deals.position_code import parse_board_code
from app.play.record.entries import Entry, HelpSeen, NoteWritten, fields_of, fingerprint, read_entry
from app.play.record.figures.totals import RESET_NOTES
from app.play.record.notes import DEVICE_NOTES, Note
from app.play.record.results import GameResult
from app.play.storage.local import Document, KeyValueStore, LocalDocuments
from app.play.storage.log import Lines, lines_of
from engine.errors import FreeCellError
from engine.game import Game, Step
from engine.position import Position

_OLD_KEYS = tuple(
    f"freecell:{name}"
    for name in (
        *("game:", "results:", "settings", "current"),  # Format 1
        *("save:", "record:", "packed:", "notes", "last", "clock"),  # Format 2
    )
)
# Notes of the rules that followed help through copies of positions, and merged discards.
_WITHDRAWN_NOTES = ("copied-from/", "played-as-copy/", "discarded/")
_SHAPE_ERRORS = (ValueError, LookupError, TypeError, AttributeError, FreeCellError, zlib.error)


class OldStorage(NamedTuple):
    """`remove` deletes the old keys, and is for when the log has committed the lines."""

    lines: Lines
    drafts: dict[str, Note]
    settings: Document
    last_played: tuple[str, str] | None
    remove: Callable[[], None]


class OldRecord:
    """Gathers results, saves and notes. `damaged` counts those that could not be read."""

    def __init__(self) -> None:
        self._results: dict[str, list[GameResult]] = {}
        self._saves: list[GameResult] = []
        self._others: list[Entry] = []
        self.games_by_save: dict[str, str] = {}
        self.drafts: dict[str, Note] = {}
        self.damaged = 0

    def read(self, document: Document) -> None:
        """An exported file, or one key of the storage."""
        with self._part():
            rows = document.get("results", ())
            if "packed" in document:
                rows = json.loads(zlib.decompress(binascii.a2b_base64(document["packed"])))
            for row in rows:
                with self._part():
                    result = _checked(_result_of(row))
                    self._results.setdefault(result.game, []).append(result)
            for save in [document] if "board" in document else document.get("games", ()):
                with self._part():
                    self._read_save(save)
            for name, note in document.get("notes", {}).items():
                with self._part():
                    self._read_note(name, *note[:2])

    def entries(self) -> Iterator[Entry]:
        """A save holds a copy of its result, which may lack a mark that the record has."""
        for save in self._saves:
            same = [r for r in self._results.get(save.game, ()) if r.won == save.won]
            yield _with_marks(save, same)
        with_moves = {(save.game, save.won) for save in self._saves}
        for copies in self._results.values():
            result = max(copies, key=lambda copy: (copy.won, copy.discarded))
            if (result.game, result.won) not in with_moves:
                yield _with_marks(result, copies)
        yield from self._others

    @contextmanager
    def _part(self) -> Iterator[None]:
        try:
            yield
        except _SHAPE_ERRORS:
            self.damaged += 1

    def _read_save(self, old: Document) -> None:
        start = parse_board_code(old["board"])
        at = old["played_at"] if "played_at" in old else old["saved_at"]
        if any(old["aids"]):
            self._others.append(_checked(HelpSeen(fingerprint(start), at)))
        if old["result"] is None:
            return
        result = _result_of(old["result"])
        tree, winning_line = _tree_of(old, start)
        home = (old.get("picture") or old["preview"]["cards"]).split("|")[3:]
        save = result._replace(
            at=at,
            board=old["board"] if old["tier"] else "",
            tier=old["tier"],
            par=result.par or old["par"] or None,
            tree=tree,
            cards_home=len("".join(home).replace(",", "")) // 2,
            winning_line=winning_line if result.won else None,
            discarded=False,
        )
        if not result.won:
            undos, restarts, *_later = old.get("takebacks") or (0, 0)
            save = save._replace(
                cards=fingerprint(start),
                elapsed=sum(old["times"].values()) if "times" in old else old["elapsed"],
                undos=undos,
                restarts=restarts,
                undos_unknown=not old.get("takebacks"),
                given_up=old.get("given_up_at") == at,
                solver_finished=any(old["aids"][5:6]),
                had_help=result.had_help or any(old["aids"]),
            )
        self._saves.append(_checked(save))
        self.games_by_save[old.get("id", "")] = save.game

    def _read_note(self, name: str, at: int, value: object) -> None:
        if name.startswith(DEVICE_NOTES):
            self.drafts[name] = Note(at, value)
        elif name.startswith("helped/"):
            self._others.append(_checked(HelpSeen(name.removeprefix("helped/"), at)))
        elif name == "statistics-reset-at":
            self._others.append(_checked(NoteWritten(f"{RESET_NOTES}{value}", at, value)))
        elif not name.startswith(_WITHDRAWN_NOTES):
            self._others.append(_checked(NoteWritten(name, at, value)))


def read_storage(storage: KeyValueStore, local: LocalDocuments) -> OldStorage:
    record, texts, documents = OldRecord(), {}, {}
    for key in sorted(key for key in storage.names() if key.startswith(_OLD_KEYS)):
        name, text, damaged = key.removeprefix("freecell:"), storage.get(key) or "", record.damaged
        if document := local.parse(name, text):
            documents[name] = document
            record.read(document)
            if record.damaged == damaged:
                texts[key] = text
            else:
                local.set_aside(name)

    def remove() -> None:
        for key, text in texts.items():
            if storage.get(key) == text:
                storage.remove(key)

    last = documents.get("last") or documents.get("current") or {}
    query = str(last.get("query", "")).removeprefix("bakers/")
    # If the old keys outlive a visit, they must not undo what has been done here since.
    is_first_time = not local.get("owner")
    return OldStorage(
        lines_of(record.entries()),
        record.drafts if is_first_time else {},
        documents.get("settings", {}),
        (query, record.games_by_save.get(str(last.get("id")), "")) if is_first_time else None,
        remove,
    )


def _result_of(row: list[Any]) -> GameResult:
    game, mode, query, started_at, won, moves, seconds, par, aids, *later = row
    takebacks, discarded = later[:2] or ([], False)
    undos, restarts, *_later = takebacks or (0, 0)
    marks: Document = next((value for value in later if type(value) is dict), {})
    # The time of a win was not stored. It cannot have come sooner than this.
    at = started_at + 1000 * seconds
    return GameResult(
        *(game, mode, query.removeprefix("bakers/"), started_at, at),
        par=par or None,
        elapsed=1000 * seconds,
        won_at=max(1, at) if won else 0,
        moves=moves,
        undos=undos,
        restarts=restarts,
        undos_unknown=won and not takebacks,
        lost="lost" in marks,
        discarded=discarded,
        solver_finished=any(aids[5:6]),
        strict="strict" in marks,
        unranked="unranked" in marks,
        had_help=any(aids) or "other_help" in marks,
        is_repeat="repeat" in marks,
    )


def _with_marks(result: GameResult, copies: list[GameResult]) -> GameResult:
    copies = [result, *copies]
    return result._replace(
        par=min(filter(None, (copy.par for copy in copies)), default=None),
        lost=any(copy.lost for copy in copies),
        had_help=any(copy.had_help for copy in copies),
        is_repeat=any(copy.is_repeat for copy in copies),
    )


def _tree_of(old: Document, start: Position) -> tuple[str, int | None]:
    """The save's lines as the text of a tree, and which of them is its win.

    Replaying a thousand games would hold up the start. Each is checked when it is opened.
    """

    def line_of(shared: int, rest: str) -> tuple[str, ...]:
        return (*steps[:shared], *filter(None, rest.split(",")))

    steps = tuple(filter(None, old["steps"].split(",")))
    is_at_win = "preview" in old and not old["preview"]["in_progress"]
    win = line_of(*old.get("win", (old["cursor"] if is_at_win else 0, "")))
    played = dict.fromkeys([*(line_of(*branch) for branch in old.get("branches", ())), win, steps])
    lines = [a for a in played if not any(a != b and b[: len(a)] == a for b in played)]
    here = next(index for index, line in enumerate(lines) if line[: len(steps)] == steps)
    unchecked = [tuple(Step((), text, start, 0) for text in line) for line in lines]
    followed = unchecked.pop(here)
    tree = Game(start, followed, old["cursor"], tuple(unchecked), here).to_text()
    return tree, lines.index(win) if win in lines else None


def _checked(entry: Any) -> Any:
    """The entry, if each of its fields has the right type and size."""
    return read_entry(fields_of(entry))
