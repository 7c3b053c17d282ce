"""The results, a month to a key. Those of version 1 are read where they lie, and never moved."""

import binascii
import json
import zlib
from collections.abc import Iterable, Iterator
from functools import partial

from app.play.base.clock import Instant, day_of
from app.play.record.results import GameResult, merge_results
from app.play.record.totals import Month
from app.play.storage.document_store import DocumentStore
from app.play.storage.documents import Document
from app.play.storage.result_rows import Row, merge_rows, read_rows, readable, row_of
from app.play.storage.writes import Write
from engine.errors import MalformedError

_PREFIX, _PACKED_PREFIX = "freecell:record:", "freecell:packed:"
_VERSION_1_PREFIX = "freecell:results:"

# A month's rows, and the other fields of its document.
_StoredMonth = tuple[list[Row], Document]


def month_name(instant: Instant) -> str:
    return day_of(instant).isoformat()[:7]


class ResultStore:
    def __init__(self, documents: DocumentStore) -> None:
        self._documents = documents
        # What is still to be written serves this visit, and can be exported.
        self._waiting: dict[str, list[Row]] = {}
        # Each month as it was last summed, with the rows that it was summed from.
        self._months: dict[str, tuple[list[list[Row] | None], Month]] = {}

    def names(self) -> list[str]:
        keys = self._documents.keys(_PREFIX, _PACKED_PREFIX, _VERSION_1_PREFIX)
        return sorted({*(key.rpartition(":")[2] for key in keys), *self._waiting})

    def month(self, name: str) -> Month:
        sources = self._sources(name)
        known = self._months.get(name)
        if known is None or known[0] != sources:
            results: dict[str, GameResult] = {}
            for result in (readable(row) for rows in sources for row in rows or ()):
                if result:
                    kept = results.get(result.id)
                    results[result.id] = merge_results(kept, result) if kept else result
            known = self._months[name] = (sources, Month(results.values()))
        return known[1]

    def rows(self) -> list[Row]:
        """Every row as it is stored, whether or not this version can read it."""
        by_month = (self._sources(name) for name in self.names())
        return merge_rows(
            (), (row for sources in by_month for rows in sources for row in rows or ())
        )

    def is_new(self, result: GameResult) -> bool:
        """Whether it would add anything to the record."""
        return not self.month(month_name(result.started_at)).holds(result)

    def is_stored(self, result: GameResult) -> bool:
        return month_name(result.started_at) not in self._waiting and not self.is_new(result)

    def add(self, result: GameResult) -> None:
        if self.is_new(result):
            name = month_name(result.started_at)
            self._waiting[name] = merge_rows(self._waiting.get(name, ()), [row_of(result)])

    def writes(self) -> Iterator[Write]:
        for name in list(self._waiting):
            yield self.write_of(name, self._waiting[name])._replace(
                done=partial(self._waiting.pop, name)
            )

    def write_of(self, name: str, arriving: Iterable[Row]) -> Write:
        """The month as it is stored now, with these rows merged in."""
        stored, other_fields = self._read(_PREFIX + name) or ([], {})
        rows = merge_rows(stored, arriving)
        return Write(_PREFIX + name, {**other_fields, "results": rows}, (rows, other_fields))

    def pack(self, before: str) -> int:
        """Compress the months before this one, which loses nothing. Say how many there were."""
        packed = 0
        for name in self.names():
            if name < before and (plain := self._read(_PREFIX + name)):
                earlier, other_fields = self._read(_PACKED_PREFIX + name) or ([], {})
                text = json.dumps(merge_rows(earlier, plain[0]), separators=(",", ":"))
                data = binascii.b2a_base64(zlib.compress(text.encode(), 9), newline=False).decode()
                document = {**other_fields, **plain[1], "packed": data}
                packed += self._documents.move(_PREFIX + name, _PACKED_PREFIX + name, document)
        return packed

    def _sources(self, name: str) -> list[list[Row] | None]:
        stored = (
            self._read(prefix + name) for prefix in (_PREFIX, _PACKED_PREFIX, _VERSION_1_PREFIX)
        )
        return [*(month[0] if month else None for month in stored), self._waiting.get(name)]

    def _read(self, key: str) -> _StoredMonth | None:
        return self._documents.read(key, _read_month, "record")


def _read_month(document: Document) -> _StoredMonth:
    if "packed" in document:
        try:
            rows = json.loads(zlib.decompress(binascii.a2b_base64(document["packed"])))
        except zlib.error as error:
            raise MalformedError("The packed results are damaged.") from error
        document = {**document, "results": rows}
    others = {name: value for name, value in document.items() if name not in ("results", "packed")}
    return read_rows(document), others
