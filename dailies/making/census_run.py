"""Solves every numbered deal, to list those that cannot be won."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from dailies.census import CENSUS_PATH, Census, read_census, write_census
from dailies.parallel import ReportProgress, ordered_map
from engine.deals import LAST_DEAL, numbered_deal
from engine.errors import FreeCellError
from solver import Verdict
from solver.efforts import verdict_of

CELLS = 4

# Deals are solved, and the work saved, this many at a time.
BLOCK = 1000
# A search that spends this budget needs about 750 MB.
MAX_STATES = 3_000_000


def run_census(
    work_dir: Path,
    out: Path = CENSUS_PATH,
    *,
    deals: int = LAST_DEAL,
    jobs: int | None = 1,
    progress: ReportProgress | None = None,
) -> Census:
    """Solve deals 1 to `deals`, going on from what `work_dir` holds, then write `out`."""
    if not 1 <= deals <= LAST_DEAL:
        raise FreeCellError(f"A census covers 1 to {LAST_DEAL:,} deals, not {deals:,}.")
    saved = work_dir / "so-far.json"
    census = read_census(saved).up_to(deals) if saved.exists() else Census(0, CELLS, [], [])
    starts = range(census.deals + 1, deals + 1, BLOCK)
    blocks = [range(start, min(start + BLOCK, deals + 1)) for start in starts]
    if progress:
        progress(census.deals, deals)
    with closing(ordered_map(_exceptions, blocks, jobs)) as results:
        for block, found in zip(blocks, results, strict=True):
            census = Census(
                block[-1],
                CELLS,
                census.impossible + [deal for deal in found if found[deal] == "impossible"],
                census.unknown + [deal for deal in found if found[deal] == "unknown"],
            )
            write_census(saved, census)
            if progress:
                progress(census.deals, deals)
    write_census(out, census)
    return census


def _exceptions(deals: Iterable[int]) -> dict[int, Verdict]:
    verdicts = {deal: verdict_of(numbered_deal(deal, CELLS), MAX_STATES) for deal in deals}
    return {deal: verdict for deal, verdict in verdicts.items() if verdict != "solved"}
