"""The language that the game is shown in: its translations, and how it writes numbers and dates."""

from datetime import date
from gettext import NullTranslations
from typing import Literal

DateStyle = Literal["long", "short", "month-and-year", "month", "weekday"]
ListStyle = Literal["and", "or", "commas"]

# Written out because `strftime` follows the machine's locale, and this must always be English.
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


class Language:
    """English, unless it is given another catalogue. A subclass can change the formats."""

    # 0 is Monday, as in `date.weekday`.
    first_weekday = 0

    def __init__(self, catalogue: NullTranslations | None = None) -> None:
        self.catalogue = catalogue or NullTranslations()

    def format_number(self, number: int) -> str:
        return f"{number:,}"

    def format_date(self, day: date, style: DateStyle) -> str:
        month = _MONTHS[day.month - 1]
        return {
            "long": f"{day.day} {month} {day.year}",
            "short": f"{day.day} {month[:3]} {day.year}",
            "month-and-year": f"{month} {day.year}",
            "month": month,
            "weekday": _WEEKDAYS[day.weekday()],
        }[style]

    def list_separators(self, count: int, style: ListStyle) -> list[str]:
        """What stands between the items of a list of `count`."""
        return [", "] * (count - 2) + [", " if style == "commas" else f" {style} "]


ENGLISH = Language()
_current = ENGLISH


def current() -> Language:
    return _current


def use(language: Language) -> None:
    """Show all text in this language from now on."""
    global _current
    _current = language
