"""The browser's part in keeping the record: who has the clock, and when to read ahead."""

from collections.abc import Iterator

from app.dom.browser import Alarm, DomEvent, listen, window
from app.dom.page import Page
from app.play.base.browsers import Browser, browser_kind
from app.play.storage.store import Store
from app.play.update import ticks

_FIRST_READ_DELAY = 400


def this_browser() -> Browser:
    navigator = window.navigator
    return browser_kind(navigator.userAgent, getattr(navigator, "standalone", False) is True)


def listen_for_play(page: Page) -> None:
    """The clock belongs to the window that was last touched, typed in or brought forward."""

    def take_clock(event: DomEvent) -> None:
        if not page.state.has_clock:
            page.dispatch(ticks.take_clock)

    for name in ("pointerdown", "keydown"):
        listen(window, name, take_clock, capture=True, passive=True)
    listen(window, "focus", take_clock)
    listen(window, "blur", lambda event: page.update(ticks.lose_focus))


def read_ahead(store: Store) -> None:
    slices: Iterator[None] = store.read_ahead()

    def read_slice() -> None:
        for _ in slices:
            alarm.set(0)
            return

    alarm = Alarm(read_slice)
    alarm.set(_FIRST_READ_DELAY)
