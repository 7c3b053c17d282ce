"""The fixed order in which deals are considered, and the searches that are run on them."""

from collections.abc import Iterator
from pathlib import Path

from dailies.making.search_cache import Candidate, SearchCache, SearchResult
from engine.deals import LAST_DEAL, numbered_deal
from engine.notation import format_moves
from solver import solve
from solver.grading import TRIAL_STATES, grade

# Coprime with LAST_DEAL, so the order visits every deal once. It scatters the published deals,
# which a player who works through 1, 2, 3 would otherwise keep meeting.
_STRIDE = 618_033
_QUEUES = {4: range(500_000), 3: range(500_000, 750_000), 2: range(750_000, LAST_DEAL)}


def candidates(cells: int, after: int = -1) -> Iterator[Candidate]:
    """The deals set aside for a number of cells, from the one that follows place `after`."""
    queue = _QUEUES[cells]
    for place in range(max(queue.start, after + 1), queue.stop):
        yield Candidate(deal_at(place), cells)


def deal_at(place: int) -> int:
    """The number of the deal at a place in the order."""
    return (place + 1) * _STRIDE % LAST_DEAL + 1


def place_of(number: int) -> int:
    """The place of a deal in the order.

    >>> [place_of(deal.number) for deal in candidates(4, after=499_997)]
    [499998, 499999]
    """
    return ((number - 1) * pow(_STRIDE, -1, LAST_DEAL) - 1) % LAST_DEAL


def grade_cache(cache_dir: Path) -> SearchCache:
    return SearchCache(cache_dir, grades, [Candidate(1, 4), Candidate(2, 4), Candidate(3, 3)])


def par_cache(cache_dir: Path) -> SearchCache:
    return SearchCache(cache_dir, pars, [Candidate(1, 4)])


def grades(deal: Candidate) -> SearchResult:
    position = numbered_deal(*deal)
    # With few cells many deals are lost, and proving it would cost more than all the rest.
    if deal.cells < 4 and (quick := solve(position, max_states=TRIAL_STATES)).verdict != "solved":
        return SearchResult("", quick.states)
    score, result = grade(position)
    return SearchResult(format_moves(position, result.moves), result.states, score)


def pars(deal: Candidate) -> SearchResult:
    position = numbered_deal(*deal)
    result = solve(position, effort="short")
    return SearchResult(format_moves(position, result.moves), result.states)
