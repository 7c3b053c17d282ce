"""What the build takes from the published data."""

from datetime import date
from pathlib import Path

from dailies.catalogue import catalogue_json
from dailies.census import CENSUS_PATH, read_census
from dailies.files import DATA_DIR
from dailies.horizon import extend_if_short, horizon
from dailies.parallel import ReportProgress
from dailies.published import Published


def verified_catalogue_json(
    today: date,
    cache_dir: Path,
    progress: ReportProgress = lambda done, total: None,
    data_dir: Path = DATA_DIR,
) -> str:
    """The site's copy, with two years of calendar ahead and every entry replayed."""
    published = Published.load(data_dir)
    extend_if_short(published, horizon(today), cache_dir, progress, data_dir)
    published.verify()
    census = read_census(data_dir / CENSUS_PATH.name)
    return catalogue_json(
        [solved.entry for solved in published.calendar],
        {name: [solved.entry for solved in pack] for name, pack in published.packs.items()},
        census.impossible,
        census.unknown,
    )
