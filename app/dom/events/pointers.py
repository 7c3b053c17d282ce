"""Fingers, pens and mice."""

from app.dom.browser import DomEvent, by_id, listen, window
from app.dom.page import Page
from app.play.table.gestures import Sample
from app.play.update import navigation, pointer

_RIGHT_BUTTON = 2


def listen_to_pointers(page: Page) -> None:
    def move(event: DomEvent) -> None:
        if page.state.gesture:
            page.slide(_sample(page, event))

    def up(event: DomEvent) -> None:
        if page.state.gesture:
            at = _sample(page, event)
            page.dispatch(lambda state: pointer.release(state, page.geometry, at))

    def cancel(event: DomEvent) -> None:
        page.update(lambda state: pointer.cancel(state, event.pointerId))

    def keep_from_scrolling(event: DomEvent) -> None:
        # A card's `touch-action` does not cover the place that it is still gliding to.
        gesture = page.state.gesture
        if gesture and not gesture.may_scroll and event.cancelable and event.touches.length == 1:
            event.preventDefault()

    table = page.table.element
    listen(table, "touchmove", keep_from_scrolling, passive=False)
    # Or a tap is followed by mouse events and a click, which delay the frame that shows it.
    listen(table, "touchend", lambda event: event.cancelable and event.preventDefault())
    listen(table, "pointerdown", lambda event: _press_table(page, event))
    listen(table, "contextmenu", lambda event: event.preventDefault())
    listen(window, "pointermove", move, passive=True)
    listen(window, "pointerup", up)
    listen(window, "pointercancel", cancel)
    listen(window, "blur", lambda event: page.update(pointer.cancel))
    _keep_echoes_from_controls(page)


def _sample(page: Page, event: DomEvent) -> Sample:
    left, top = page.table.origin
    return Sample(event.pointerId, event.pageX - left, event.pageY - top, event.timeStamp)


def _press_table(page: Page, event: DomEvent) -> None:
    event.stopPropagation()
    # No real pointer can hit a pile's button. This is a screen reader, whose click follows.
    if event.target.matches(".pile"):
        return
    at, page.shows_focus = _sample(page, event), False
    if page.state.gesture and event.isPrimary:
        # The gesture still on record lost its ending, to a menu or another window.
        page.update(pointer.cancel)
    if page.state.in_help:
        page.dispatch(navigation.close_help)
    elif event.button == _RIGHT_BUTTON or event.ctrlKey:
        page.dispatch(lambda state: pointer.right_click(state, page.geometry, at))
    elif event.button == 0:
        page.press(at, event.pointerType != "mouse")


def _keep_echoes_from_controls(page: Page) -> None:
    """The second half of a double tap must not work a control that the first half brought up."""
    is_echo = is_touch = False

    def down(event: DomEvent) -> None:
        nonlocal is_echo, is_touch
        page.shows_focus, is_touch = False, event.pointerType != "mouse"
        at, is_toolbar = _sample(page, event), bool(event.target.closest("#tools"))
        page.state, is_echo = pointer.press_control(page.state, at, is_toolbar=is_toolbar)

    def swallow(event: DomEvent) -> None:
        # `detail` counts a mouse's clicks, and is 0 for a key's. Not every browser counts taps.
        if is_echo and (event.type == "touchstart" or event.detail > (0 if is_touch else 1)):
            event.preventDefault()
            event.stopPropagation()

    listen(window, "pointerdown", down)
    listen(window, "mousedown", swallow, capture=True)
    listen(window, "click", swallow, capture=True)
    # A slider moves as soon as it is touched.
    listen(by_id("activity"), "touchstart", swallow, capture=True, passive=False)
