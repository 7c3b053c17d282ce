"""Choose the deals of the calendar and the packs, and lower their pars."""

from collections import Counter, deque
from collections.abc import Generator
from contextlib import closing
from datetime import date, timedelta

from dailies.making.candidates import candidates, place_of
from dailies.making.search_cache import Candidate, SearchCache
from dailies.parallel import ReportProgress
from dailies.published import Published, SolvedDeal
from dailies.schedule import FIRST_DATE, PACK_SIZE, PACKS, cell_count_of, pack_for
from dailies.tiers import Tiers


def extend(
    published: Published,
    until: date,
    tiers: Tiers,
    searches: SearchCache,
    jobs: int | None,
    progress: ReportProgress,
    pack_size: int = PACK_SIZE,
) -> None:
    """Fill the packs, and then the calendar up to a date.

    Each place takes the next candidate of its kind. So the outcome is the same whether it is
    reached in one run or in many, on any number of cores.
    """
    shortfall = Counter({name: pack_size - len(published.packs[name]) for name in PACKS})
    days = range(len(published.calendar), (until - FIRST_DATE).days + 1)
    kinds = [pack_for(FIRST_DATE + timedelta(offset)) for offset in days]
    wanted = +shortfall + Counter(kinds)
    chosen: dict[str, deque[SolvedDeal]] = {name: deque() for name in PACKS}
    for cells in (4, 3, 2):
        share = Counter({kind: wanted[kind] for kind in wanted if cell_count_of(kind) == cells})
        with closing(_choose(published, cells, share, tiers, searches, jobs)) as choices:
            for kind, solved in choices:
                chosen[kind].append(solved)
                progress(sum(map(len, chosen.values())), wanted.total())
    for name in shortfall.elements():
        published.packs[name].append(chosen[name].popleft())
    published.calendar += [chosen[kind].popleft() for kind in kinds]


def _choose(
    published: Published,
    cells: int,
    wanted: Counter[str],
    tiers: Tiers,
    searches: SearchCache,
    jobs: int | None,
) -> Generator[tuple[str, SolvedDeal], None, None]:
    if not wanted:
        return
    used = set()
    reached = dict.fromkeys(PACKS, -1)
    for _, kind, solved in published.listings():
        used.add(solved.deal)
        reached[kind] = max(reached[kind], place_of(solved.deal))
    queue = candidates(cells, after=min(reached[kind] for kind in wanted))
    unused = (deal for deal in queue if deal.number not in used)
    with closing(searches.results(unused, jobs)) as results:
        while wanted.total():
            deal, result = next(results)
            tier = tiers.tier(result.score)
            kind = tier if cells == 4 else next(iter(wanted))
            is_suitable = result.moves and tiers.is_clear(result.score)
            if is_suitable and wanted[kind] and place_of(deal.number) > reached[kind]:
                wanted[kind] -= 1
                yield kind, SolvedDeal(deal.number, cells, tier, result.moves)


def lower_pars(
    published: Published, today: date, searches: SearchCache, jobs: int | None
) -> Generator[int, None, None]:
    """Run the full short search on each entry, and yield the moves that it saves.

    The dailies nearest to today come first, and the packs last.
    """
    start = (today - FIRST_DATE).days
    offsets = sorted(range(len(published.calendar)), key=lambda offset: abs(offset - start))
    places = [(published.calendar, offset) for offset in offsets]
    places += [(pack, index) for pack in published.packs.values() for index in range(len(pack))]
    deals = (Candidate(entries[index].deal, entries[index].cells) for entries, index in places)
    with closing(searches.results(deals, jobs)) as results:
        for (entries, index), (_, result) in zip(places, results, strict=True):
            old = entries[index]
            new = old._replace(moves=result.moves)
            if 0 < new.par < old.par:
                entries[index] = new
            yield old.par - entries[index].par
