"""The page's one way to the browser: the window, the document, proxies and listeners."""

from collections.abc import Callable
from datetime import date
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from app.play.base.clock import day_of

__all__ = ["JsException", "create_proxy", "document", "to_js", "window"]

Element = Any
DomEvent = Any

CONTROLS = "button:enabled, input, select, textarea, a[href], summary"


def by_id(name: str) -> Element:
    return document.getElementById(name)


def listen(target: Any, name: str, handler: Callable[[DomEvent], object], **flags: bool) -> None:
    """Listen for as long as the page lives. The proxy keeps the handler from being freed."""
    target.addEventListener(name, create_proxy(handler), js_object(**flags))


def js_object(**fields: object) -> Any:
    return to_js(fields)


def focus(element: Element) -> None:
    element.focus(js_object(preventScroll=True))


def now() -> int:
    return int(window.Date.now())


def local_day(instant: int) -> date:
    """The date of an instant in the device's time zone."""
    return day_of(
        max(0, instant - int(window.Date.new(float(instant)).getTimezoneOffset()) * 60_000)
    )


def random_number() -> int:
    return int(window.Math.random() * 2**48)


class Timer:
    """A timer that is set again and again, with one long-lived proxy."""

    def __init__(self, ring: Callable[[], object]) -> None:
        self._ring = create_proxy(ring)
        self._timer = 0

    def set(self, delay: int | None) -> None:
        """Ring after `delay` milliseconds, or with None not at all."""
        window.clearTimeout(self._timer)
        if delay is not None:
            self._timer = window.setTimeout(self._ring, delay)


class AfterPaint:
    """Holds one task until the next frame has been painted, or until it cannot wait."""

    def __init__(self) -> None:
        self._task: Callable[[], object] | None = None
        # A timer that is set while a frame is prepared rings once that frame has been painted.
        # It is set by the browser's own function, so that no Python holds up the frame.
        ring = create_proxy(lambda frame_time: self.run_now())
        self._before_paint = window.setTimeout.bind(window, ring, 1)

    def set(self, task: Callable[[], object]) -> None:
        self._task = task
        window.requestAnimationFrame(self._before_paint)

    def run_now(self) -> None:
        task, self._task = self._task, None
        if task:
            task()
