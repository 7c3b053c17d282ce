"""The language as the browser gives it: app/static/language.js has chosen and fetched it."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import cached_property

from app.dom.browser import create_proxy, window
from app.play.base import language
from app.play.base.language import DateStyle, Language, ListStyle
from app.play.base.translations import JsonTranslations


class _InBrowser(Language):
    """English keeps the game's own formats, which its sentences were written for."""

    def first_weekday(self) -> int:
        return int(window.freecell.formats.firstWeekday())

    def format_time(self, instant: int) -> str:
        return str(window.freecell.formats.time(float(instant)))

    def choices(self) -> Mapping[str, str]:
        return self._own_names

    @cached_property
    def _own_names(self) -> dict[str, str]:
        name_of = window.freecell.formats.ownName
        return {tag: name_of(tag) for tag in window.freecell.language.offered}


class _Translated(_InBrowser):
    def __init__(self, text: str) -> None:
        super().__init__(JsonTranslations(text))
        self._formats = window.freecell.formats

    def format_number(self, number: int) -> str:
        # Most numbers are small, and a call into the browser is slow.
        return str(number if 0 <= number < 1000 else self._formats.number(float(number)))

    def format_date(self, day: date, style: DateStyle) -> str:
        return str(self._formats.date(day.isoformat(), style))

    def list_separators(self, count: int, style: ListStyle) -> list[str]:
        return list(self._formats.listSeparators(count, style))


def use_the_pages_language() -> None:
    text = window.freecell.language.text
    language.use(_Translated(text) if text else _InBrowser())


class LanguageSwitch:
    """Follows the setting. `failed` is given the setting that was last in effect."""

    def __init__(
        self, setting: str, changed: Callable[[], object], failed: Callable[[str], object]
    ) -> None:
        self._changed, self._failed = changed, failed
        self._wanted: str | None = None
        self._earlier = setting
        self._done = create_proxy(self._finish)

    def follow(self, setting: str) -> None:
        if setting != self._wanted:
            if self._wanted is not None:
                self._earlier = self._wanted
            self._wanted = setting
            window.freecell.language.change(setting, self._done)

    def _finish(self, is_loaded: bool) -> None:
        if is_loaded:
            use_the_pages_language()
            self._changed()
        else:
            self._failed(self._earlier)
