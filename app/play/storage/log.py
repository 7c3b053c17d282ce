"""The log of entries: pages of lines in IndexedDB, and the new lines that are waiting to join them.

A write to IndexedDB may not finish as the page closes. So a new entry first goes to an outbox in
localStorage, and leaves it only when its transaction has committed.
"""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Protocol

from app.play.record.entries import Entry, checksum, fields_of, line_of, page_of, read_entry
from app.play.storage.local import Fault, LocalDocuments
from engine.errors import FreeCellError

OUTBOX = "outbox:"

# For each page, some lines.
Lines = Mapping[str, Iterable[str]]


class Database(Protocol):
    """The pages as they were last read. See app/static/log.js."""

    def sizes(self) -> Mapping[str, int]: ...
    def page(self, name: str) -> str: ...
    def lines_with(self, prefix: str, text: str) -> str: ...
    def sync(self, added: Mapping[str, str], done: Callable[[Fault, bool], None]) -> None:
        """Add lines, and read other windows'. `done` is told the fault, and if pages had gone."""


def lines_of(entries: Iterable[Entry]) -> dict[str, list[str]]:
    lines: dict[str, list[str]] = {}
    for entry in entries:
        lines.setdefault(page_of(entry), []).append(line_of(fields_of(entry)))
    return lines


class Log:
    """`on_synced` is called after each exchange with the database."""

    def __init__(self, database: Database, local: LocalDocuments) -> None:
        self._database, self._local = database, local
        self._sizes = database.sizes()
        self._waiting: dict[str, set[str]] = {}
        self._when_committed: dict[str, Callable[[], None]] = {}
        self._parsed: dict[str, tuple[tuple[int, int], list[Entry]]] = {}
        self._found: dict[tuple[str, str, str], list[Entry]] = {}
        self._is_syncing = self._must_sync_again = False
        self.on_synced: Callable[[], object] = lambda: None
        # None until the database has first answered.
        self.fault: Fault | None = None

    def pages(self, prefix: str = "") -> list[str]:
        return sorted(name for name in {*self._sizes, *self._waiting} if name.startswith(prefix))

    def lines(self, page: str) -> list[str]:
        stored = self._database.page(page).splitlines()
        return [*stored, *sorted(self._waiting.get(page, set()).difference(stored))]

    def entries(self, page: str) -> Sequence[Entry]:
        # Lines are only ever added, so their number tells whether a page has changed.
        size = (self._sizes.get(page, 0), len(self._waiting.get(page, ())))
        if page not in self._parsed or self._parsed[page][0] != size:
            self._parsed[page] = (size, _read_lines(self.lines(page)))
        return self._parsed[page][1]

    def find(self, prefix: str, field: str, value: str) -> Sequence[Entry]:
        """Search the text, which is far quicker than reading every page."""
        if (key := (prefix, field, value)) not in self._found:
            text = line_of({field: value})[1:-1]
            pages = (lines for page, lines in self._waiting.items() if page.startswith(prefix))
            found = {line for lines in pages for line in lines if text in line}
            found.update(self._database.lines_with(prefix, text).splitlines())
            self._found[key] = _read_lines(sorted(found))
        return self._found[key]

    def add(self, *entries: Entry) -> bool:
        """Say whether they are safe from the page closing."""
        is_safe = self.post(lines_of(entries))
        self.sync()
        return is_safe

    def post(self, lines: Mapping[str, list[str]]) -> bool:
        """Each post has a key of its own, so two windows can never write over each other."""
        name = OUTBOX + checksum(line_of(lines))
        self.add_lines(lines, {name: partial(self._local.remove, name)})
        return self._local.put(name, {"lines": lines})

    def add_lines(
        self, lines: Lines, when_committed: Mapping[str, Callable[[], None]] = {}
    ) -> None:
        """Go round the outbox, with what may be too large for it and is still kept elsewhere."""
        for page, more in lines.items():
            self._waiting.setdefault(page, set()).update(more)
        self._when_committed.update(when_committed)
        self._found.clear()

    def read_outbox(self) -> None:
        """Any window's entries count from the moment that they are in the outbox."""
        for name, document in self._local.under(OUTBOX).items():
            try:
                lines = {page: set(map(str, more)) for page, more in document["lines"].items()}
            except (LookupError, TypeError, AttributeError):
                self._local.set_aside(name)
                continue
            if name not in self._when_committed:
                self.add_lines(lines, {name: partial(self._local.remove, name)})

    def sync(self) -> None:
        if self._is_syncing:
            self._must_sync_again = True
            return
        sent = {page: set(lines) for page, lines in self._waiting.items()}
        to_call = list(self._when_committed)

        def done(fault: Fault, was_cleared: bool) -> None:
            self._is_syncing, self.fault = False, fault
            if was_cleared:
                self._local.incidents.add("cleared")
            if not fault:
                left = {page: new - sent.get(page, set()) for page, new in self._waiting.items()}
                self._waiting = {page: lines for page, lines in left.items() if lines}
                for name in to_call:
                    self._when_committed.pop(name)()
            if (sizes := self._database.sizes()) != self._sizes:
                self._sizes = sizes
                self._found.clear()
            self.on_synced()
            if self._must_sync_again and not fault:
                self.sync()

        self._is_syncing, self._must_sync_again = True, False
        self._database.sync({page: "\n".join(sorted(lines)) for page, lines in sent.items()}, done)


def _read_lines(lines: Iterable[str]) -> list[Entry]:
    """A line that this version cannot read is passed over, but stays in the log."""
    entries = []
    for line in lines:
        with suppress(ValueError, FreeCellError):
            entries.append(read_entry(json.loads(line)))
    return [entry for entry in entries if entry]
