"""The record as a file, on its way to another device or back from one.

Both ways go a step at a time, so that the page can show progress with a long record.
"""

import json
import re
from collections.abc import Generator, Iterator
from typing import Any, NamedTuple

from app.play.base.text import _
from app.play.deals.position_code import parse_board_code
from app.play.record.entries import GAME_PAGES, NOTE_PAGE, Entry, line_of, page_of, read_entry
from app.play.record.results import GameResult, graded
from app.play.record.ticks import ticked
from app.play.storage.local import VERSION, Document
from app.play.storage.log import lines_of
from app.play.storage.migration import OldRecord
from app.play.storage.store import Store
from engine.errors import FreeCellError, MalformedError
from engine.reading.safe_json import read_json

MAX_IMPORT_BYTES = 100_000_000

_MARK = "freecell-record"
_ENTRIES_A_STEP = 1000
# A file of no more new entries than this goes through the outbox, as a game does.
_MOST_IN_OUTBOX = 200
_NOT_A_RECORD = _("That file is not a record exported from this game.")


class Imported(NamedTuple):
    """What an import added. `continued` counts games that were known, but had been played on."""

    games: int
    continued: int
    lessons: int
    puzzles: int
    ticks: int
    has_anything_new: bool
    damaged: int


def export_parts(store: Store) -> Iterator[tuple[str, float]]:
    """The text of the file, with one entry to a line, and how much of it has been given."""
    in_play, separator = lines_of(store.in_play), ""
    pages = sorted({*store.log.pages(), *in_play})
    yield f'{{"format":"{_MARK}","version":{VERSION},"entries":[\n', 0
    for done, page in enumerate(pages):
        if lines := dict.fromkeys([*store.log.lines(page), *in_play.get(page, ())]):
            yield separator + ",\n".join(lines), done / len(pages)
            separator = ",\n"
    yield "\n]}\n", 1


def check_import_size(size: int) -> None:
    if size > MAX_IMPORT_BYTES:
        limit = MAX_IMPORT_BYTES // 10**6
        raise MalformedError(
            _("That file is too large: a record is at most {size} MB.", size=limit)
        )


def import_file(store: Store, content: bytes) -> Generator[float, None, Imported]:
    """Add the entries that are not here yet. It yields how far it has got."""
    document = _read_document(content)
    if document["version"] < VERSION:
        (old := OldRecord()).read(document)
        pages, damaged = lines_of(old.entries()), old.damaged
    else:
        pages, damaged = {}, 0
        for done, fields in enumerate(document["entries"]):
            try:
                pages.setdefault(page_of(_read_whole(fields)), []).append(line_of(fields))
            except FreeCellError:
                damaged += 1
            if done % _ENTRIES_A_STEP == 0:
                yield done / len(document["entries"]) / 2
    notes, games, continued, new_lines = store.notes(), 0, 0, {}
    in_play = lines_of(store.in_play)
    for done, (page, lines) in enumerate(pages.items()):
        if new := set(lines).difference(store.log.lines(page), in_play.get(page, ())):
            before = _games_on(store, page)
            store.log.add_lines({page: new})
            new_lines[page] = sorted(new)
            after = _games_on(store, page)
            games += len(after) - len(before)
            continued += sum(after[game] != ways for game, ways in before.items())
        yield (1 + done / len(pages)) / 2
    if 0 < sum(map(len, new_lines.values())) <= _MOST_IN_OUTBOX:
        store.log.post(new_lines)
    store.log.sync()
    store.has_imported = True
    names = store.notes().keys() - notes.keys() if NOTE_PAGE in new_lines else set()
    lessons, puzzles = (sum(n.startswith(p) for n in names) for p in ("lesson/", "puzzle-solved/"))
    ticks = len(ticked(store.notes()) - ticked(notes)) if names else 0
    return Imported(games, continued, lessons, puzzles, ticks, bool(new_lines), damaged)


def _read_document(content: bytes) -> Document:
    check_import_size(len(content))
    text = content.decode(json.detect_encoding(content), errors="replace")
    if _MARK not in text:
        raise MalformedError(_NOT_A_RECORD)
    try:
        document = read_json(text)
    except FreeCellError as error:
        reason = _("That record file is damaged. {reason}", reason=error.sentence)
        raise MalformedError(reason) from error
    match document:
        case {"format": "freecell-record", "version": int(version)} if version > VERSION:
            raise MalformedError(_("That record comes from a newer version: reload to update."))
        case {"format": "freecell-record", "version": 1 | 2, "results": list()}:
            return dict(document)
        case {"format": "freecell-record", "version": 3, "entries": list()}:
            return dict(document)
    raise MalformedError(_NOT_A_RECORD)


def _read_whole(fields: Any) -> Entry | None:
    entry = read_entry(fields)
    if not re.fullmatch("[a-z-]+", str(fields["kind"])):  # No later version writes such a kind.
        raise MalformedError("An entry's kind is damaged.")
    if isinstance(entry, GameResult) and entry.board:
        parse_board_code(entry.board)
    return entry


def _games_on(store: Store, page: str) -> dict[str, set[tuple[str, str]]]:
    """For each game, the moves and the outcome of each way that it was taken."""
    if not page.startswith(GAME_PAGES):
        return {}
    found = (*store.log.entries(page), *(save for save in store.in_play if page_of(save) == page))
    games = graded((save for save in found if isinstance(save, GameResult)), {})
    return {ways[0].game: {(save.tree, save.outcome) for save in ways} for ways in games}
