"""`freecell daily`."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

from app.bundle.cache import cache_dir
from app.cli.arguments import JSON, Argument, takes
from app.cli.output import emit, emit_json, new_record, progress_bar, with_moves
from dailies.horizon import extend_if_short, horizon
from dailies.published import Published
from engine.errors import FreeCellError, quoted

# The year comes first, because 01/02/2027 means two different days.
_DATE = re.compile(r"(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})")


def today() -> date:
    return datetime.now(UTC).date()


def parse_date(text: str) -> date:
    if text.strip().lower() == "today":
        return today()
    if match := _DATE.fullmatch(text.strip()):
        with suppress(ValueError):
            return date(*map(int, match.groups()))
    raise FreeCellError(f"{quoted(text)} is not a date: write year, month, day, as in 2027-03-07.")


@takes(
    Argument(
        "dates", metavar="DATE | FROM..TO", nargs="?", help="as 2027-03-07 (default: today, UTC)"
    ),
    JSON,
)
def daily(dates: str | None, as_json: bool) -> int:
    ends = ("today" if dates is None else dates).split("..", maxsplit=1)
    first, last = parse_date(ends[0]), parse_date(ends[-1])
    if first > last:
        raise FreeCellError(f"The range {first}..{last} runs backwards.")
    published = Published.load()
    # Agree with a site built today, which may hold dates beyond the committed calendar.
    if first <= (reach := horizon(today())):
        with progress_bar("Extending the calendar") as progress:
            extend_if_short(published, min(last, reach), cache_dir(), progress)
    for offset in range((last - first).days + 1):
        day = first + timedelta(offset)
        solved = published.daily(day)
        record = new_record(str(solved.deal), solved.position, "solved", solved.moves)
        if as_json:
            emit_json(record | {"date": day.isoformat(), "tier": solved.tier, "par": solved.par})
            continue
        source = ", from the packs" if day > published.last_date else ""
        heading = (
            f"{day:%a} {day}: deal {solved.deal}, {solved.tier}, {solved.cells} cells, "
            f"par {solved.par} (best known){source}"
        )
        emit(
            with_moves(f"{heading}\n{record['board']}" if first == last else heading, solved.moves)
        )
    return 0
