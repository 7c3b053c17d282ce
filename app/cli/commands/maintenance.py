"""The commands that write the published data."""

from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

from app.bundle.cache import cache_dir
from app.cli.arguments import DATA, JOBS, Argument, number, takes
from app.cli.commands.daily import parse_date, today
from app.cli.output import counted, emit, progress_bar
from dailies.census import CENSUS_PATH
from dailies.files import DATA_DIR
from dailies.horizon import horizon
from dailies.making import calibration, generation
from dailies.making.candidates import grade_cache, par_cache
from dailies.making.census_run import run_census
from dailies.published import Published
from dailies.puzzles.choice_mining import extend_choices
from dailies.puzzles.mining import MOST_PUZZLES, extend_puzzles
from dailies.tiers import Tiers
from dailies.variant_packs.filling import fill_variant_packs
from engine.deals import LAST_DEAL
from engine.errors import FreeCellError

_PLOT_FORMATS = (".png", ".svg", ".pdf")
_MOST_YEARS_AHEAD = 50


@takes(
    number("--sample", 10, 100_000, "deals to grade (default: 2,000)", 2_000),
    Argument("--plot", type=Path, metavar="FILE", help="draw the distribution; needs matplotlib"),
    DATA,
    JOBS,
)
def calibrate(sample: int, plot: Path | None, data: Path | None, jobs: int | None) -> int:
    folder = _data_folder(data)
    if plot and plot.suffix.lower() not in _PLOT_FORMATS:
        raise FreeCellError(f"The plot's name must end in one of {', '.join(_PLOT_FORMATS)}.")
    if plot and not find_spec("matplotlib"):
        raise FreeCellError("The plot needs matplotlib: pip install matplotlib.")
    searches = grade_cache(cache_dir())
    with progress_bar("Grading") as progress:
        scores = calibration.sample_scores(searches, sample, jobs, progress)
    tiers = Tiers.from_scores(scores, searches.fingerprint)
    tiers.save(folder)
    if plot:
        calibration.plot(scores, tiers, plot)
    emit(f"{sample:,} deals: medium from {tiers.medium_from}, hard from {tiers.hard_from}")
    return 0


@takes(
    Argument("until", metavar="DATE", nargs="?", help="the new last date (default: in two years)"),
    DATA,
    JOBS,
)
def extend(until: str | None, data: Path | None, jobs: int | None) -> int:
    folder = _data_folder(data)
    last = horizon(today()) if until is None else parse_date(until)
    if last.year > today().year + _MOST_YEARS_AHEAD:
        raise FreeCellError(f"{last} is more than {_MOST_YEARS_AHEAD} years ahead.")
    published, tiers = Published.load(folder), Tiers.load(folder)
    before = len(published.listings())
    with progress_bar("Choosing deals") as progress:
        generation.extend(published, last, tiers, grade_cache(cache_dir()), jobs, progress)
    published.verify()
    published.save(folder)
    added = counted(len(published.listings()) - before, "deal")
    emit(f"Added {added}; the calendar ends on {published.last_date}.")
    return 0


@takes(DATA, JOBS)
def fill_packs(data: Path | None, jobs: int | None) -> int:
    with progress_bar("Choosing deals") as progress:
        added = fill_variant_packs(_data_folder(data), jobs, progress)
    emit(f"Added {counted(added, 'deal')}.")
    return 0


@takes(DATA, JOBS)
def polish(data: Path | None, jobs: int | None) -> int:
    folder = _data_folder(data)
    published = Published.load(folder)
    savings = generation.lower_pars(published, today(), par_cache(cache_dir()), jobs)
    saved, total = [], len(published.listings())
    try:
        with progress_bar("Shortening") as progress, closing(savings):
            for moves in savings:
                saved.append(moves)
                progress(len(saved), total)
    finally:
        # Every lower par is good by itself, so an interrupted run keeps those it has found.
        published.verify()
        published.save(folder)
    lowered = counted(len(saved) - saved.count(0), "par")
    emit(f"Lowered {lowered} of {len(saved):,}, by {counted(sum(saved), 'move')} in all.")
    return 0


@takes(
    number("--last", 1, LAST_DEAL, "the last deal to solve (default: 1,000,000)", LAST_DEAL),
    DATA,
    JOBS,
)
def census(last: int, data: Path | None, jobs: int | None) -> int:
    # A shorter census is a trial, and must not replace the published one.
    work_dir = cache_dir() / "census"
    out = _data_folder(data) / CENSUS_PATH.name if last == LAST_DEAL else work_dir / "trial.json"
    with progress_bar("Solving") as progress:
        found = run_census(work_dir, out, deals=last, jobs=jobs, progress=progress)
    for verdict, numbers in (("impossible", found.impossible), ("unknown", found.unknown)):
        emit(f"{verdict}: {' '.join(map(str, numbers)) or 'none'}")
    emit(f"{counted(last, 'deal')} with four cells; written to {out}")
    return 0


@takes(
    number("total", 1, MOST_PUZZLES, "how many puzzles there should be in all"),
    Argument("--choices", action="store_true", help="find puzzles of choice instead"),
    DATA,
    JOBS,
)
def mine(total: int, choices: bool, data: Path | None, jobs: int | None) -> int:
    find_more = extend_choices if choices else extend_puzzles
    with progress_bar("Finding puzzles") as progress:
        added = find_more(_data_folder(data), total, jobs, progress)
    emit(f"Added {counted(added, 'puzzle')}.")
    return 0


def _data_folder(chosen: Path | None) -> Path:
    if chosen is None and not (DATA_DIR.parents[1] / "build.py").exists():
        raise FreeCellError("An installed copy's data is not rewritten: give --data DIR.")
    return chosen or DATA_DIR
