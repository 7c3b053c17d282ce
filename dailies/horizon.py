"""How far ahead the calendar must reach, and extending one that falls short."""

import logging
from datetime import date, timedelta
from pathlib import Path

from dailies.files import DATA_DIR
from dailies.parallel import ReportProgress
from dailies.published import Published


def horizon(today: date) -> date:
    """The date that a site built today must reach: two years on, leap day included."""
    return today + timedelta(731)


def extend_if_short(
    published: Published,
    until: date,
    cache_dir: Path,
    progress: ReportProgress,
    data_dir: Path = DATA_DIR,
) -> None:
    """Extend the calendar in memory if it ends too soon. Only the cache is written."""
    if published.last_date < until:
        # Few runs come here, and the others need not load the solver.
        from dailies.making.candidates import grade_cache
        from dailies.making.generation import extend
        from dailies.tiers import Tiers

        logging.getLogger(__name__).warning(
            "The calendar ends on %s, so it is being extended to %s. "
            "To make the new dates permanent, run freecell extend and commit them.",
            published.last_date,
            until,
        )
        extend(published, until, Tiers.load(data_dir), grade_cache(cache_dir), None, progress)
