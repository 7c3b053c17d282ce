"""The browser's part in keeping the record: which one it is, and who has the clock."""

from app.dom.browser import DomEvent, listen, window
from app.dom.page import Page
from app.play.base.browsers import Browser, browser_kind
from app.play.update import timing


def this_browser() -> Browser:
    navigator = window.navigator
    return browser_kind(navigator.userAgent, getattr(navigator, "standalone", False) is True)


def listen_for_play(page: Page) -> None:
    """The clock belongs to the window that was last touched, typed in or brought forward."""

    def take_clock(event: DomEvent) -> None:
        if not page.state.device.is_active:
            page.dispatch(timing.take_clock)

    for name in ("pointerdown", "keydown"):
        listen(window, name, take_clock, capture=True, passive=True)
    listen(window, "focus", take_clock)
    listen(window, "blur", lambda event: page.update(timing.lose_focus))
