"""The dailies' cards, laid out at build time so that the page can show them before Python."""

import json
from datetime import date, timedelta

from dailies.catalogue import Catalogue, Entry
from dailies.schedule import FIRST_DATE
from engine.cards import card_text
from engine.deals import numbered_deal


def daily_cards_by_year(catalogue: Catalogue) -> dict[int, str]:
    """For each year that the calendar touches, a JSON object from ISO date to layout."""
    years: dict[int, dict[str, str]] = {}
    day = FIRST_DATE
    while day <= date(catalogue.last_date.year, 12, 31):
        if entry := catalogue.daily(day):
            years.setdefault(day.year, {})[day.isoformat()] = _layout(entry)
        day += timedelta(days=1)
    return {year: json.dumps(days, separators=(",", ":")) for year, days in years.items()}


def _layout(entry: Entry) -> str:
    columns = numbered_deal(entry.deal, entry.cells).columns
    return f"{entry.cells}|" + ",".join("".join(map(card_text, column)) for column in columns)
