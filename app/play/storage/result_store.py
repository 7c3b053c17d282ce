"""The results, a month to a key. Those of version 1 are read where they lie, and never moved."""

from collections.abc import Iterable, Iterator
from functools import partial

from app.play.base.clock import Instant, day_of
from app.play.record.results import GameResult, merge_results
from app.play.record.totals import Month
from app.play.storage.document_store import DocumentStore
from app.play.storage.documents import Document
from app.play.storage.result_rows import Row, merge_rows, read_rows, readable, row_of
from app.play.storage.writes import Write

_PREFIX, _VERSION_1_PREFIX = "freecell:record:", "freecell:results:"


def month_name(instant: Instant) -> str:
    return day_of(instant).isoformat()[:7]


def _read_month(document: Document) -> tuple[list[Row], Document]:
    return read_rows(document), {name: document[name] for name in document if name != "results"}


class ResultStore:
    def __init__(self, documents: DocumentStore) -> None:
        self._documents = documents
        # What is still to be written serves this visit, and can be exported.
        self._waiting: dict[str, list[Row]] = {}
        self._months: dict[str, tuple[list[object], Month]] = {}

    def names(self) -> list[str]:
        keys = self._documents.keys(_PREFIX, _VERSION_1_PREFIX)
        return sorted({*(key.rpartition(":")[2] for key in keys), *self._waiting})

    def month(self, name: str) -> Month:
        sources = self._sources(name)
        known = self._months.get(name)
        if known is None or any(a is not b for a, b in zip(known[0], sources, strict=True)):
            results: dict[str, GameResult] = {}
            for result in (readable(row) for rows in sources for row in rows or ()):
                if result:
                    kept = results.get(result.id)
                    results[result.id] = merge_results(kept, result) if kept else result
            known = self._months[name] = (list(sources), Month(results.values()))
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
        stored, other_fields = self._documents.read(_PREFIX + name, _read_month, "record") or (
            [],
            {},
        )
        rows = merge_rows(stored, arriving)
        return Write(_PREFIX + name, {**other_fields, "results": rows}, (rows, other_fields))

    def _sources(self, name: str) -> list[list[Row] | None]:
        keys = (_PREFIX + name, _VERSION_1_PREFIX + name)
        sheets = (self._documents.read(key, _read_month, "record") for key in keys)
        return [*(sheet[0] if sheet else None for sheet in sheets), self._waiting.get(name)]
