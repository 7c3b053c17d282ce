"""Fills the variant packs with deals that the solver wins."""

from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path

from dailies.making.candidates import deal_at, place_of
from dailies.parallel import ReportProgress, ordered_map
from dailies.schedule import VARIANT_PACKS
from dailies.variant_packs.published import (
    Solution,
    load_variant_packs,
    save_variant_packs,
    verify_solution,
)
from engine.notation import format_moves
from solver import solve
from solver.efforts import verdict_of

# Well within what a hint may search, so the first hint never has to look further.
_MAX_STATES = 20_000


def fill_variant_packs(folder: Path, jobs: int | None, progress: ReportProgress) -> int:
    """Fill each pack, and say how many deals were added.

    Each deal is saved as it is found, so a run that is interrupted goes on where it stopped.
    """
    packs = load_variant_packs(folder)
    wanted = {name: max(0, VARIANT_PACKS[name].size - len(packs[name])) for name in packs}
    added = 0
    for name in filter(wanted.get, packs):
        places = VARIANT_PACKS[name].candidates
        assert places is not None
        first = place_of(packs[name][-1].deal) + 1 if packs[name] else places.start
        deals = map(deal_at, range(first, places.stop))
        with closing(ordered_map(partial(_short_win, name), deals, jobs)) as wins:
            for solution in islice(filter(None, wins), wanted[name]):
                verify_solution(name, solution)
                packs[name].append(solution)
                save_variant_packs(packs, folder)
                progress(added := added + 1, sum(wanted.values()))
    return added


def _short_win(name: str, deal: int) -> Solution | None:
    position = VARIANT_PACKS[name].position(deal)
    if verdict_of(position, _MAX_STATES) != "solved":
        return None
    return Solution(deal, format_moves(position, solve(position, effort="short").moves))
