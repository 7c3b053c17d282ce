"""The browser's part in keeping the record: which one it is, and which window is in use."""

from app.dom.browser import DomEvent, listen, window
from app.dom.page import Page
from app.play.base.browsers import Browser, browser_kind
from app.play.update import timing


def this_browser() -> Browser:
    navigator = window.navigator
    is_on_home_screen = getattr(navigator, "standalone", False) is True
    return browser_kind(navigator.userAgent, is_on_home_screen, navigator.maxTouchPoints > 1)


def is_in_another_sites_frame() -> bool:
    """Only Firefox does not list the origins around a frame, and it forgets nothing."""
    around = getattr(window.location, "ancestorOrigins", None)
    return around is not None and any(origin != window.origin for origin in around)


def listen_for_play(page: Page) -> None:
    """The clock runs in the window that was last touched, typed in or brought forward."""

    def activate(event: DomEvent) -> None:
        if not page.state.device.is_active:
            page.dispatch(timing.activate)

    for name in ("pointerdown", "keydown"):
        listen(window, name, activate, capture=True, passive=True)
    listen(window, "focus", activate)
