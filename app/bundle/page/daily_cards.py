"""The dailies' cards, laid out at build time so that the page can show them before Python."""

import json
from datetime import date, timedelta

from app.play.table.first_paint import first_paint_text
from dailies.catalogue import Catalogue
from dailies.schedule import FIRST_DATE
from engine.deals import numbered_deal


def daily_cards_by_year(catalogue: Catalogue) -> dict[int, str]:
    """For each year that the calendar touches, a JSON object from ISO date to picture."""
    years: dict[int, dict[str, str]] = {}
    day = FIRST_DATE
    while day <= date(catalogue.last_date.year, 12, 31):
        if entry := catalogue.daily(day):
            years.setdefault(day.year, {})[day.isoformat()] = first_paint_text(
                numbered_deal(entry.deal, entry.cells)
            )
        day += timedelta(days=1)
    return {year: json.dumps(days, separators=(",", ":")) for year, days in years.items()}
