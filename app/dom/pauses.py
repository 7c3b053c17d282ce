"""Does work ahead of need, a slice at a time, while the player's hands are off the table."""

from collections.abc import Iterator

from app.dom.browser import Alarm
from app.dom.page import Page

_PAUSE = 400


def use_pauses(page: Page, slices: Iterator[None]) -> None:
    def work() -> None:
        if page.state.gesture:
            alarm.set(_PAUSE)
            return
        for _ in slices:
            alarm.set(0)
            return

    alarm = Alarm(work)
    alarm.set(_PAUSE)
