"""A cache on disk of slow searches, so that a run that is interrupted loses none of them."""

import json
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing, suppress
from functools import cache
from hashlib import sha256
from itertools import tee
from pathlib import Path
from typing import NamedTuple

from dailies.parallel import ordered_map


class Candidate(NamedTuple):
    number: int
    cells: int


class SearchResult(NamedTuple):
    """What a search found. `moves` is empty unless the deal was won."""

    moves: str
    states: int
    score: float = 0.0


class SearchCache:
    """The outcomes of one search function, kept in `folder`.

    The file is named after what the function finds for `probes`, so a solver that behaves
    differently starts a new one.
    """

    def __init__(
        self, folder: Path, search: Callable[[Candidate], SearchResult], probes: Sequence[Candidate]
    ) -> None:
        self.fingerprint = _fingerprint(search, tuple(probes))
        self._path = folder / f"{search.__name__}-{self.fingerprint}.jsonl"
        self._search = search

    def results(
        self, deals: Iterable[Candidate], jobs: int | None = None
    ) -> Generator[tuple[Candidate, SearchResult], None, None]:
        """Each deal with its result, lazily and in order. Only new deals are searched."""
        known = self._read()
        asked, ahead = tee(deals)
        fresh = ordered_map(self._search, (deal for deal in ahead if deal not in known), jobs)
        with closing(fresh):
            for deal in asked:
                yield deal, known[deal] if deal in known else self._keep(deal, next(fresh))

    def _read(self) -> dict[Candidate, SearchResult]:
        known = {}
        for line in self._path.read_bytes().splitlines() if self._path.exists() else ():
            # A line that an interruption cut short is searched again.
            with suppress(ValueError, TypeError):
                deal, result = json.loads(line)
                known[Candidate(*deal)] = SearchResult(*result)
        return known

    def _keep(self, deal: Candidate, result: SearchResult) -> SearchResult:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with self._path.open("a", encoding="utf-8") as file:
            # The newline comes first, to close any line that was cut short.
            file.write("\n" + json.dumps([deal, result]))
        return result


@cache
def _fingerprint(search: Callable[[Candidate], SearchResult], probes: tuple[Candidate, ...]) -> str:
    return sha256(json.dumps([*map(search, probes)]).encode()).hexdigest()[:12]
