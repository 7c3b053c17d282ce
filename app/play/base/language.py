"""The language that the game is shown in: its translations, and how it writes numbers and dates."""

from collections.abc import Mapping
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
    """English, unless it is given another messages. A subclass can change the formats."""

    def __init__(self, messages: NullTranslations | None = None) -> None:
        self.messages = messages or NullTranslations()

    def choices(self) -> Mapping[str, str]:
        """The languages that the player can change to, each under its own name, by their tags."""
        return {"en": "English"}

    def first_weekday(self) -> int:
        """0 is Monday, as in `date.weekday`."""
        return 0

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

    def format_time(self, instant: int) -> str:
        """The time of day. Only a browser knows the player's own, so this is in UTC."""
        hours, minutes = divmod(instant // 60_000 % (24 * 60), 60)
        return f"{hours:02}:{minutes:02}"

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
