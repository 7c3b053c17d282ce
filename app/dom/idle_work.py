"""Does work ahead of need, a slice at a time, while the player's hands are off the table."""

from collections.abc import Iterator

from app.dom.browser import Timer
from app.dom.page import Page

_PAUSE = 400


def run_when_idle(page: Page, slices: Iterator[object]) -> None:
    def work() -> None:
        if page.state.hand.gesture:
            timer.set(_PAUSE)
            return
        for _ in slices:
            timer.set(0)
            return

    timer = Timer(work)
    timer.set(_PAUSE)
